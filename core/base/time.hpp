#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace nimstep {

/// Time is always an argument: the window passes its clock, and an export its frame's time.
using Time = std::chrono::microseconds;

/// From the start up to the end.
struct Stretch {
    Time start{};
    Time end{};

    Time length() const { return end - start; }
    bool contains(Time time) const { return start <= time && time < end; }
    auto operator<=>(const Stretch&) const = default;
};

inline double in_seconds(Time time) { return std::chrono::duration<double>(time).count(); }

/// Of two times that may never come.
inline std::optional<Time> earliest(std::optional<Time> a, std::optional<Time> b) {
    if (a && b) return std::min(*a, *b);
    return a ? a : b;
}

}  // namespace nimstep
