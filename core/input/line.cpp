#include "core/input/line.hpp"

#include <algorithm>
#include <array>

#include "core/base/unicode.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {
namespace {

/// Good enough to tell a heading from a value, without Unicode's tables: all but the blocks of
/// symbols.
bool is_letter(char32_t c) {
    const auto within = [c](char32_t first, char32_t last) { return first <= c && c <= last; };
    if (c < 0xC0) return within(U'a', U'z') || c == U'_';
    return !within(0x2000, 0x2BFF);
}

}  // namespace

Line peek_line(Lexer& lexer) {
    Line line;
    while (line.size() < longest_look && !lexer.peek(line.size()).ends_line())
        line.push_back(lexer.peek(line.size()));
    return line;
}

bool skip_empty_lines(Lexer& lexer) {
    for (;; skip_line(lexer)) {
        std::size_t ahead = 0;
        while (ahead < longest_look && lexer.peek(ahead).kind == Kind::separator) ++ahead;
        if (ahead == longest_look)
            throw lexer.error(lexer.peek(), "this line starts with {} empty cells", longest_look);
        if (lexer.peek(ahead).kind != Kind::line_end) return lexer.peek(ahead).kind != Kind::end;
    }
}

void skip_line(Lexer& lexer) {
    while (!lexer.next().ends_line()) continue;
}

std::string text_of(std::span<const Token> tokens) {
    std::string text;
    for (const Token& token : tokens) {
        if (!text.empty() && token.spaces_before > 0) text += ' ';
        text += token.text;
    }
    return text;
}

Token as_one(std::span<const Token> tokens) {
    return {Kind::word, text_of(tokens), tokens.front().line, tokens.front().column};
}

const Token& first_item(const Line& line) {
    return *std::ranges::find_if(line,
                                 [](const Token& token) { return token.kind != Kind::separator; });
}

bool is_name(const Token& token) {
    // What programs write in place of a value; as a header, it would be dropped unseen.
    constexpr std::array<std::string_view, 7> no_value{"nan",  "na",  "n/a",     "null",
                                                       "none", "inf", "infinity"};
    if (token.kind != Kind::word || token.text.empty()) return false;
    // Its start says all, however long it is.
    const std::string word = lower_case(std::string_view(token.text).substr(0, 12));
    return is_letter(code_points(word).front()) && std::ranges::count(no_value, word) == 0;
}

bool is_number(const Token& token) { return token.kind == Kind::word && is_numeral(token.text); }

std::size_t count_numbers(std::span<const Token> tokens) {
    return std::ranges::count_if(tokens, is_number);
}

}  // namespace nimstep::input
