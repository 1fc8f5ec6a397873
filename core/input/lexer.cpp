#include "core/input/lexer.hpp"

#include <algorithm>
#include <array>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {
namespace {

constexpr std::size_t longest_word = std::size_t{64} << 10U;

Kind kind_of(char32_t c) {
    switch (c) {
        case U',':
        case U';':
        case U'\t': return Kind::separator;
        case U'[':
        case U'(':
        case U'{': return Kind::open;
        case U']':
        case U')':
        case U'}': return Kind::close;
        case U'=': return Kind::equals;
        case U'\n': return Kind::line_end;
        case Decoder::end: return Kind::end;
        default: return Kind::word;
    }
}

bool starts_comment(std::string_view word) {
    // These stand where a spreadsheet failed to make a value; skipping one would drop a pile.
    constexpr std::array<std::string_view, 7> failed_cells{"#N/A",  "#DIV/0!", "#REF!", "#VALUE!",
                                                           "#NUM!", "#NAME?",  "#NULL!"};
    if (word.starts_with('#')) return std::ranges::count(failed_cells, word) == 0;
    return word.starts_with("//") || word.starts_with("```");
}

}  // namespace

Lexer::Lexer(std::istream& input, std::string source)
    : source_(std::move(source)),
      name_(source_.empty() ? "the input" : source_),
      decoder_(input, name_),
      current_(decoder_.next()) {}

std::string Lexer::place(const Token& token) const {
    if (source_.empty()) {
        if (token.line == 1) return fmt::format("column {}", token.column);
        return fmt::format("line {}, column {}", token.line, token.column);
    }
    if (token.column == 1) return fmt::format("{}:{}", source_, token.line);
    return fmt::format("{}:{}:{}", source_, token.line, token.column);
}

void Lexer::advance() {
    if (current_ == U'\n') {
        ++line_;
        column_ = 0;
    }
    ++column_;
    current_ = decoder_.next();
}

void Lexer::keep(Token& token) {
    if (token.text.size() >= longest_word) {
        throw error(token, "{} runs on for more than {} KiB; put spaces or commas between piles",
                    in_quotes(token.text), longest_word >> 10U);
    }
    if (current_ < 0x80) {
        token.text += static_cast<char>(current_);
    } else {
        append_utf8(token.text, current_);
    }
    advance();
}

void Lexer::read_word(Token& token) {
    while (current_ != U' ' && kind_of(current_) == Kind::word) {
        if (current_ == U'#' && is_numeral(token.text)) break;
        keep(token);
    }
}

void Lexer::read_quoted(Token& token) {
    const char32_t quote = current_;
    token.quoted = true;
    advance();
    for (;; keep(token)) {
        if (current_ == Decoder::end)
            throw error(token, "the quote before {} is never closed", in_quotes(token.text));
        if (current_ != quote) continue;
        advance();
        if (current_ != quote) break;  // A doubled quote stands for itself.
    }
    token.text.erase(token.text.find_last_not_of(" \t\n") + 1);
    token.text.erase(0, token.text.find_first_not_of(" \t\n"));
}

Token Lexer::read() {
    for (;;) {
        Token token;
        for (; current_ == U' '; advance()) ++token.spaces_before;
        token.kind = kind_of(current_);
        token.line = line_;
        token.column = column_;
        if (token.kind != Kind::word) {
            if (token.kind != Kind::end) keep(token);
            return token;
        }
        if (current_ == U'"' || current_ == U'\'') {
            read_quoted(token);
            if (!token.text.empty()) return token;
        } else {
            read_word(token);
            if (!starts_comment(token.text)) return token;
            while (current_ != U'\n' && current_ != Decoder::end) advance();
        }
    }
}

Token Lexer::next() {
    if (waiting_.empty()) return read();
    Token token = std::move(waiting_.front());
    waiting_.pop_front();
    return token;
}

const Token& Lexer::peek(std::size_t ahead) {
    while (waiting_.size() <= ahead) waiting_.push_back(read());
    return waiting_[ahead];
}

}  // namespace nimstep::input
