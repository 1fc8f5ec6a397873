#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "core/input/lexer.hpp"

namespace nimstep::input {

struct CsvRow {
    Token whole;  ///< As it was written.
    char delimiter = ' ';
    std::vector<std::string> cells;

    /// The same text, cut at another delimiter.
    CsvRow cut_at(char other) const;

    /// Up to what may be a comment at its end, with this delimiter or else its own.
    CsvRow before_comment(std::optional<char> known = {}) const;
};

/// The rows of a table that are not empty. Until it is given a delimiter, each row has its own.
class CsvRows {
public:
    explicit CsvRows(Lexer& lexer) : lexer_(lexer) {}

    /// Null past the end. The row stays until it is popped.
    const CsvRow* peek(std::size_t ahead = 0);
    void pop() { waiting_.pop_front(); }

    void use_delimiter(char delimiter);

private:
    CsvRow read_from(Token line);

    Lexer& lexer_;
    std::optional<char> delimiter_;
    std::deque<CsvRow> waiting_;
};

}  // namespace nimstep::input
