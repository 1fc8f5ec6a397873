#pragma once

#include <chrono>
#include <optional>

#include "core/base/names.hpp"
#include "core/base/time.hpp"
#include "core/trace/step.hpp"

namespace nimstep::deck {

/// A step lasts its move, and then its hold.
struct Pace {
    Time move{};
    Time hold{};
    Time motion{};  ///< How long the picture takes. Only in format 1 may that outlast the move.
};

/// Which defaults a deck has: those of its file's format.
enum class TimingRules {
    format_1,  ///< Every move is as long as every other, and the hold is a brisk read.
    format_2,  ///< A step takes as long as its motion, and its words as long as saying them.
};

inline constexpr Names<TimingRules, 2> pace_names{"pace", {"brisk", "spoken"}};

inline constexpr Time format_1_move = std::chrono::milliseconds(700);

/// A move or a hold that is given is exact.
Pace pace_of(const trace::Step& step, TimingRules rules = TimingRules::format_2,
             std::optional<Time> move = {}, std::optional<Time> hold = {});

}  // namespace nimstep::deck
