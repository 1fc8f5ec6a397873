#pragma once

#include <cstddef>
#include <deque>
#include <istream>
#include <string>
#include <utility>

#include "core/base/error.hpp"
#include "core/input/decoder.hpp"
#include "core/input/position_reader.hpp"

namespace nimstep::input {

enum class Kind { word, separator, open, close, equals, line_end, end };

struct Token {
    Kind kind = Kind::end;
    std::string text;  ///< Without its quotes.
    std::size_t line = 1;
    std::size_t column = 1;
    std::size_t spaces_before = 0;
    bool quoted = false;

    bool ends_line() const { return kind == Kind::line_end || kind == Kind::end; }
};

/// Cuts the input into words and marks, and leaves out spaces and comments.
class Lexer {
public:
    /// `source` is the name that messages give the input; empty for typed text.
    Lexer(std::istream& input, std::string source);

    Token next();

    /// A token still to come. The reference holds until that token is taken.
    const Token& peek(std::size_t ahead = 0);

    const std::string& name() const { return name_; }

    /// "piles.txt:3", "piles.txt:3:7", or for typed text "column 7".
    std::string place(const Token& token) const;

    template <typename... Args>
    BadInput error(const Token& token, fmt::format_string<Args...> format, Args&&... args) const {
        return BadInput("{}: {}", place(token), fmt::format(format, std::forward<Args>(args)...));
    }

    UnclearTable unclear(const Token& token, std::string_view problem,
                         std::string_view advice) const {
        return {fmt::format("{}: {}", place(token), problem), advice};
    }

private:
    void advance();
    void keep(Token& token);
    void read_word(Token& token);
    void read_quoted(Token& token);
    Token read();

    std::string source_;
    std::string name_;
    Decoder decoder_;
    char32_t current_;
    std::size_t line_ = 1;
    std::size_t column_ = 1;
    std::deque<Token> waiting_;
};

}  // namespace nimstep::input
