#pragma once

#include <array>
#include <string_view>

namespace nimstep {

/// What stands where a spreadsheet failed to make a value. Each starts like a comment, but to skip
/// one would drop a number.
inline constexpr auto failed_cells = std::to_array<std::string_view>(
    {"#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NUM!", "#NAME?", "#NULL!"});

}  // namespace nimstep
