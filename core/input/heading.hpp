#pragma once

#include <cstddef>

#include "core/input/collector.hpp"
#include "core/input/line.hpp"

// What may stand before the numbers: titles, a header, and `name =`.
namespace nimstep::input {

inline constexpr std::size_t most_titles = 100;

/// Takes the line, which is the next to come, with a note if a number goes with it.
void skip_title(Lexer& lexer, const Line& line, Collector& piles);

/// Takes everything before the first number or the bracket that opens the list.
void skip_heading(Lexer& lexer, Collector& piles);

}  // namespace nimstep::input
