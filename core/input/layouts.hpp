#pragma once

#include <string_view>

#include <cstddef>
#include "core/input/collector.hpp"
#include "core/input/lexer.hpp"
#include "core/input/line.hpp"

// The ways that numbers are laid out. Each function reads to the end of the input.
namespace nimstep::input {

// What may stand before the numbers: titles, a header, and `name =`.

inline constexpr std::size_t most_titles = 100;

/// Takes the line, which is the next to come, with a note if a number goes with it.
void skip_title(Lexer& lexer, const Line& line, Collector& piles);

/// Takes everything before the first number or the bracket that opens the list.
void skip_heading(Lexer& lexer, Collector& piles);

/// `[3, 4, 5]`, from its opening bracket.
void read_list(Lexer& lexer, Collector& piles);

/// Numbers outside brackets: one row or one column, unless `any_shape`.
void read_rows(Lexer& lexer, Collector& piles, bool any_shape);

/// One column of a table, by its header or its number from 1. The others may hold anything.
void read_column(Lexer& lexer, Collector& piles, std::string_view column);

}  // namespace nimstep::input
