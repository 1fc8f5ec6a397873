#include "core/scene/motion/animation.hpp"

#include <utility>

namespace nimstep::scene {
namespace {

/// Goals that come faster than this (a held key, a drag) are shown at once. Animated, the words
/// would stay faded out for as long as they kept coming.
constexpr Time rapid = std::chrono::milliseconds(120);

}  // namespace

void Animation::move_to(Scene goal, Time now, Time duration, Direction direction) {
    if (goal == goal_) return;
    if (start_ && now > *start_ && now - *start_ < rapid) {
        duration = {};
    } else if (now < end_) {
        // Already in motion, so it should not slow to a stop and start again.
        transition_ = transition(frame(now), goal, Easing::out);
    } else if (direction == Direction::backward) {
        transition_ = reversed(transition(goal, goal_));
    } else {
        transition_ = transition(goal_, goal);
    }
    goal_ = std::move(goal);
    start_ = now;
    end_ = now + duration;
}

Scene Animation::frame(Time now) const {
    if (!start_ || now >= end_) return goal_;
    using Seconds = std::chrono::duration<float>;
    return sample(transition_, Seconds(now - *start_) / Seconds(end_ - *start_));
}

}  // namespace nimstep::scene
