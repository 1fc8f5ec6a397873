#pragma once

#include <optional>
#include <string_view>

#include "core/base/count.hpp"

namespace nimstep::input {

/// The places of the heads, from 1, in a row such as "HHTHT", perhaps after its length. None if the
/// text is no such row. Throws BadInput for a wrong length, or a stray letter among them.
std::optional<Position> read_heads(std::string_view text);

}  // namespace nimstep::input
