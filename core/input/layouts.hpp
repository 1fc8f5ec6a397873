#pragma once

#include <string_view>

#include "core/input/collector.hpp"
#include "core/input/lexer.hpp"

// The ways that numbers are laid out. Each function reads to the end of the input.
namespace nimstep::input {

/// `[3, 4, 5]`, from its opening bracket.
void read_list(Lexer& lexer, Collector& piles);

/// Numbers outside brackets: one row or one column, unless `any_shape`.
void read_rows(Lexer& lexer, Collector& piles, bool any_shape);

/// One column of a table, by its header or its number from 1. The others may hold anything.
void read_column(Lexer& lexer, Collector& piles, std::string_view column);

}  // namespace nimstep::input
