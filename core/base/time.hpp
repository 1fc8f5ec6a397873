#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace nimstep {

/// Time is always an argument: the window passes its clock, and an export its frame's time.
using Time = std::chrono::microseconds;

/// Of two times that may never come.
inline std::optional<Time> earliest(std::optional<Time> a, std::optional<Time> b) {
    if (a && b) return std::min(*a, *b);
    return a ? a : b;
}

}  // namespace nimstep
