#pragma once

#include <cstddef>
#include <deque>
#include <istream>
#include <optional>
#include <string>
#include <utility>

#include "core/base/error.hpp"
#include "core/input/decoder.hpp"
#include "core/input/position_reader.hpp"

namespace nimstep::input {

enum class Kind {
    word,
    separator,
    open,
    close,
    equals,  ///< What ends a label: `=` or `:`.
    line_end,
    end
};

struct Token {
    Kind kind = Kind::end;
    std::string text;  ///< Without its quotes.
    std::size_t line = 1;
    std::size_t column = 1;
    std::size_t spaces_before = 0;
    bool quoted = false;

    bool ends_line() const { return kind == Kind::line_end || kind == Kind::end; }
};

bool starts_comment(std::string_view word);

/// Cuts the input into words and marks. It leaves out spaces, blank lines, comments, and the
/// `Output:` of an example that has an `Input:`.
class Lexer {
public:
    /// `source` is the name that messages give the input; empty for typed text.
    Lexer(std::istream& input, std::string source);

    Token next();

    /// A token still to come. The reference holds until that token is taken.
    const Token& peek(std::size_t ahead = 0);

    /// In place of tokens, the next line that is not blank, as it is. None at the end.
    std::optional<Token> next_line();

    /// The first comment that began like a numbered row, as `#2` does.
    const std::optional<Token>& numbered_comment() const { return numbered_comment_; }

    const std::string& name() const { return name_; }

    /// "piles.txt:3", "piles.txt:3:7", or for typed text "column 7".
    std::string place(const Token& token) const;

    template <typename... Args>
    BadInput error(const Token& token, fmt::format_string<Args...> format, Args&&... args) const {
        return BadInput("{}: {}", place(token), fmt::format(format, std::forward<Args>(args)...));
    }

    UnclearTable unclear(const Token& token, std::string_view problem, std::string_view advice,
                         std::vector<Reading> readings = {}) const {
        return {fmt::format("{}: {}", place(token), problem), advice, std::move(readings)};
    }

private:
    void advance();
    void keep(Token& token);
    void skip_blank_lines();
    void skip_comment(const Token& start);
    bool is_output(const Token& word);
    void skip_output();
    void read_word(Token& token);
    void read_quoted(Token& token);
    Token read();

    std::string source_;
    std::string name_;
    Decoder decoder_;
    char32_t current_;
    char32_t following_;
    std::size_t since_digit_ = 0;
    std::size_t line_ = 1;
    std::size_t column_ = 1;
    std::deque<Token> waiting_;
    std::optional<Token> numbered_comment_;
    bool in_example_ = false;
};

}  // namespace nimstep::input
