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
    for (; !opened.empty(); opened.pop_back(), token = next_item(lexer))
        check_closes(lexer, opened.back(), token);
    while (token.kind == Kind::separator) token = next_item(lexer);
    if (token.kind != Kind::end) {
        throw lexer.error(token, "{} comes after the list has closed; give one list alone",
                          in_quotes(token.text));
    }
}

}  // namespace nimstep::input
