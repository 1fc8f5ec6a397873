#include "core/scene/motion/animation.hpp"

#include <chrono>
#include <cmath>
#include <utility>

namespace nimstep::scene {

Animation::Animation(Transition transition, float share, Direction direction, Time now, Time whole)
    : transition_(std::move(transition)),
      direction_(direction),
      first_share_(share),
      last_share_(direction == Direction::forward ? 1 : 0),
      start_(now),
      end_(now + std::chrono::round<Time>(whole * double{std::abs(last_share_ - share)})) {}

Animation::Animation(Transition transition, float share)
    : transition_(std::move(transition)), first_share_(share), last_share_(share) {}

const SceneTree& Animation::goal() const {
    return direction_ == Direction::forward ? transition_.to : transition_.from;
}

float Animation::share(Time now) const {
    if (now >= end_) return last_share_;
    using Seconds = std::chrono::duration<float>;
    return std::lerp(first_share_, last_share_, Seconds(now - start_) / Seconds(end_ - start_));
}

}  // namespace nimstep::scene
