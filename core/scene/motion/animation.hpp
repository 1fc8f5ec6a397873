#pragma once

#include "core/base/time.hpp"
#include "core/scene/motion/transition.hpp"

namespace nimstep::scene {

/// A transition on a clock. It runs either way, or is held at one point.
class Animation {
public:
    enum class Direction { forward, backward };

    /// At rest.
    explicit Animation(const SceneTree& picture) : transition_{picture, picture} {}

    /// Goes on to one end from `share` of the way through, at the speed of `whole` for all of it.
    Animation(Transition transition, float share, Direction direction, Time now, Time whole);

    /// Stays there, on its way forward.
    Animation(Transition transition, float share);

    const Transition& transition() const { return transition_; }
    Direction direction() const { return direction_; }
    const SceneTree& goal() const;

    /// How far through the transition it is.
    float share(Time now) const;
    SceneTree picture(Time now) const { return sample(transition_, share(now)); }

    /// When it stops moving.
    Time end() const { return end_; }
    bool is_held() const { return direction_ == Direction::forward && last_share_ < 1; }
    bool has_arrived(Time now) const { return now >= end_ && !is_held(); }

private:
    Transition transition_;
    Direction direction_ = Direction::forward;
    float first_share_ = 1;
    float last_share_ = 1;
    Time start_{};
    Time end_{};
};

}  // namespace nimstep::scene
