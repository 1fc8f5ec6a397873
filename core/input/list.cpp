#include "core/base/wording.hpp"
#include "core/input/layouts.hpp"

namespace nimstep::input {
namespace {

constexpr std::size_t deepest = 8;

/// Inside brackets, tabs and line ends only lay the list out.
Token next_item(Lexer& lexer) {
    for (;;) {
        Token token = lexer.next();
        if (token.kind != Kind::line_end && token.text != "\t") return token;
    }
}

void check_closes(const Lexer& lexer, const Token& open, const Token& token) {
    const char close = std::string_view("])}")[std::string_view("[({").find(open.text)];
    if (token.kind == Kind::end) {
        throw lexer.error(open, "{} is never closed; end the list with {}", in_quotes(open.text),
                          close);
    }
    if (token.kind != Kind::close || token.text.front() != close) {
        throw lexer.error(token, "{} stands where {} should close {}; give one flat list",
                          in_quotes(token.text), close, in_quotes(open.text));
    }
}

/// Reads from `token` on, and returns the first token that is neither a number nor a separator.
Token read_items(Lexer& lexer, Collector& piles, Token token) {
    for (bool after_number = false;; token = next_item(lexer)) {
        if (token.kind == Kind::word) {
            piles.add(token);
        } else if (token.kind != Kind::separator) {
            return token;
        } else if (!after_number) {
            throw lexer.error(token, "a value is missing before {}; write 0 for an empty pile",
                              in_quotes(token.text));
        }
        after_number = token.kind == Kind::word;
    }
}

}  // namespace

void read_list(Lexer& lexer, Collector& piles) {
    std::vector<Token> opened;
    Token token = next_item(lexer);
    for (; token.kind == Kind::open; token = next_item(lexer)) {
        if (opened.size() == deepest) {
            throw lexer.error(
                token, "brackets nest past the limit of {} levels; give one flat list", deepest);
        }
        opened.push_back(token);
    }
    token = read_items(lexer, piles, token);
    for (; opened.size() > 1; opened.pop_back(), token = next_item(lexer))
        check_closes(lexer, opened.back(), token);
    check_closes(lexer, opened.back(), token);
}

bool opens_object(Lexer& lexer) {
    if (lexer.peek().kind != Kind::open || lexer.peek().text != "{") return false;
    std::size_t key = 1;
    while (key < deepest &&
           (lexer.peek(key).kind == Kind::line_end || lexer.peek(key).text == "\t"))
        ++key;
    return lexer.peek(key + 1).kind == Kind::equals;
}

bool read_object(Lexer& lexer, Collector& piles) {
    const Token open = lexer.next();
    std::vector<std::pair<Token, Token>> members;
    bool has_list = false;
    Token key = next_item(lexer);
    for (; key.kind == Kind::word && members.size() < most_titles; key = next_item(lexer)) {
        if (next_item(lexer).kind != Kind::equals) break;
        while (lexer.peek().kind == Kind::line_end || lexer.peek().text == "\t") lexer.next();
        if (lexer.peek().kind != Kind::open) {
            members.emplace_back(key, next_item(lexer));
        } else if (std::exchange(has_list, true)) {
            throw lexer.error(key, "{} is a second list; give one list alone", in_quotes(key.text));
        } else {
            read_list(lexer, piles);
        }
        while (lexer.peek().kind == Kind::separator || lexer.peek().kind == Kind::line_end)
            lexer.next();
    }
    check_closes(lexer, open, key);
    for (const auto& [name, value] : members) {
        if (!has_list) {
            piles.label(name);
            piles.add(value);
        } else if (is_number(value)) {
            piles.note(name,
                       fmt::format("skipped {}, which is outside the list", in_quotes(name.text)));
        }
    }
    piles.note_mixed_labels();
    return has_list;
}

void expect_end(Lexer& lexer) {
    Token token = next_item(lexer);
    while (token.kind == Kind::separator) token = next_item(lexer);
    if (token.kind == Kind::end) return;
    if (token.kind == Kind::open) {
        throw lexer.unclear(token, "a second list starts here",
                            "give one list alone, or use --cases lines",
                            {{.cases = CaseForm::lines}});
    }
    throw lexer.error(token, "{} comes after the list has closed; give one list alone",
                      in_quotes(token.text));
}

}  // namespace nimstep::input
