#pragma once

#include <cstddef>
#include <string_view>

namespace nimstep::storage {

/// How much of a deck's text is left once a torn last event is taken off.
std::size_t length_untorn(std::string_view text);

}  // namespace nimstep::storage
