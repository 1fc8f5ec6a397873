#pragma once

#include <chrono>

#include "core/base/time.hpp"
#include "core/trace/step.hpp"

namespace nimstep::deck {

inline constexpr Time default_move = std::chrono::milliseconds(700);

/// A step lasts its move, and then its hold.
struct Pace {
    Time move{};
    Time hold{};
};

/// The hold is long enough to read the words, and then to look at the picture.
Pace usual_pace(const trace::Step& step);

}  // namespace nimstep::deck
