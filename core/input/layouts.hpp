#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/input/collector.hpp"
#include "core/input/line.hpp"

// The ways that numbers are laid out.
namespace nimstep::input {

// heading.cpp: what may stand before the numbers.

inline constexpr std::size_t most_titles = 100;

/// Notes a line that has been passed over although it has a number.
void note_title(Collector& piles, const Token& line);

struct Heading {
    bool was_everything = false;  ///< Each number had a label, as in `a = 3`, and has been read.
    Line header;                  ///< The cells of the last line before the numbers.
};

/// Takes everything before the first row or list. If the numbers turn out to have a label each,
/// it takes the whole input.
Heading read_heading(Lexer& lexer, Collector& piles);

// list.cpp

/// `[3, 4, 5]`, from its opening bracket to its closing one.
void read_list(Lexer& lexer, Collector& piles);

/// Whether what comes next is a JSON object, and not a list in braces.
bool opens_object(Lexer& lexer);

/// `{"piles": [3, 4, 5]}`, or `{"a": 3, "b": 4}`. Says whether the piles were in a list.
bool read_object(Lexer& lexer, Collector& piles);

/// Throws unless the input ends with what has just closed.
void expect_end(Lexer& lexer);

// rows.cpp: numbers outside brackets.

struct RowShape {
    std::size_t numbers = 0;
    std::size_t indent = 0;  ///< The empty cells before the first number.
    std::size_t line = 0;
    bool is_last = false;
};

/// The rest of the line, with its end. `header` may have a label for each number.
RowShape read_row(Lexer& lexer, Collector& piles, std::span<const Token> header = {});

struct RowsShape {
    std::size_t rows = 0;
    std::size_t widest = 0;
    std::optional<Token> table_from;  ///< Where they cease to be one row or one column.
};

RowsShape read_rows(Lexer& lexer, Collector& piles, std::span<const Token> header);

// table.cpp

/// One column of a table, by its header or its number from 1. The others may hold anything.
void read_column(Lexer& lexer, Collector& piles, std::string_view column);

// cases.cpp

/// Says where each case lies among the collector's numbers.
std::vector<Cases::Extent> read_cases(Lexer& lexer, Collector& piles, CaseForm form);

bool are_counted_cases(std::span<const Count> numbers);

}  // namespace nimstep::input
