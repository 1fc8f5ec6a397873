#pragma once

#include <optional>
#include <string_view>

#include "core/base/count.hpp"

namespace nimstep::input {

/// One whole number from 0 to 2^64 − 1: `010`, `0b101`, `0x1F`, `1_000`, `3.0`, `1e9`. The
/// arithmetic is exact. Anything else is BadInput, which quotes the text.
Count parse_count(std::string_view text);

/// Whether the text is written as a number, even one that is negative, fractional or too large.
bool is_numeral(std::string_view text);

/// What to tell the user where a valid number may not be the one that was meant.
std::optional<std::string_view> doubt_about(std::string_view text);

}  // namespace nimstep::input
