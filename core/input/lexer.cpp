#include "core/input/lexer.hpp"

#include <algorithm>
#include <array>

#include "core/base/failed_cells.hpp"
#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {
namespace {

constexpr std::size_t longest_word = std::size_t{64} << 10U;

constexpr std::size_t longest_line = std::size_t{1} << 20U;

/// Room for the million empty rows that a spreadsheet may save.
constexpr std::size_t longest_gap = std::size_t{16} << 20U;

bool is_digit(char32_t c) { return c >= U'0' && c <= U'9'; }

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
        case U':':
        case U'=': return Kind::equals;
        case U'\n': return Kind::line_end;
        case Decoder::end: return Kind::end;
        default: return Kind::word;
    }
}

}  // namespace

bool starts_comment(std::string_view word) {
    if (word.starts_with('#')) return std::ranges::count(failed_cells, word) == 0;
    return word.starts_with("//") || word.starts_with("```");
}

Lexer::Lexer(std::istream& input, std::string source)
    : source_(std::move(source)),
      name_(source_.empty() ? "the input" : source_),
      decoder_(input, name_),
      current_(decoder_.next()),
      following_(decoder_.next()) {}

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
    current_ = std::exchange(following_, following_ == Decoder::end ? following_ : decoder_.next());
    since_digit_ = is_digit(current_) ? 0 : since_digit_ + 1;
    if (since_digit_ > longest_gap) {
        throw BadInput("{} passes the limit of {} MiB with no number, at line {}", name_,
                       longest_gap >> 20U, line_);
    }
}

void Lexer::skip_blank_lines() {
    while (current_ == U'\n') advance();
}

void Lexer::skip_comment(const Token& start) {
    if (!numbered_comment_ && start.text.starts_with('#') && is_numeral(start.text.substr(1)))
        numbered_comment_ = start;
    while (current_ != U'\n' && current_ != Decoder::end) advance();
}

bool Lexer::is_output(const Token& word) {
    if (current_ != U':') return false;
    const std::string label = lower_case(word.text);
    in_example_ |= label == "input";
    return in_example_ && label == "output";
}

void Lexer::skip_output() {
    while (const auto line = next_line()) {
        if (lower_case(line->text).find("input:") != std::string::npos)
            throw error(*line, "a second example starts here; give one at a time");
    }
}

std::optional<Token> Lexer::next_line() {
    skip_blank_lines();
    if (current_ == Decoder::end) return std::nullopt;
    Token line{.kind = Kind::word, .line = line_};
    for (; current_ != U'\n' && current_ != Decoder::end; advance()) {
        if (line.text.size() >= longest_line)
            throw error(line, "this row passes the limit of {} MiB", longest_line >> 20U);
        append_utf8(line.text, current_);
    }
    return line;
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
    // The colons of a time of day end no label.
    const auto is_in_time = [&] {
        return current_ == U':' && is_digit(static_cast<unsigned char>(token.text.front())) &&
               is_digit(following_);
    };
    while (current_ != U' ' && (kind_of(current_) == Kind::word || is_in_time())) {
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
            if (token.kind == Kind::line_end) skip_blank_lines();
            return token;
        }
        if (current_ == U'"' || current_ == U'\'') {
            read_quoted(token);
            if (!token.text.empty()) return token;
        } else {
            read_word(token);
            if (is_output(token)) {
                skip_output();
            } else if (starts_comment(token.text)) {
                skip_comment(token);
            } else {
                return token;
            }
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
