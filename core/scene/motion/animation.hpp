#pragma once

#include <optional>

#include "core/base/time.hpp"
#include "core/scene/motion/transition.hpp"

namespace nimstep::scene {

/// The picture on its way to a goal. A new goal never waits: it starts from what is on screen.
class Animation {
public:
    enum class Direction { forward, backward };

    explicit Animation(Scene scene) : goal_(std::move(scene)) {}

    void move_to(Scene goal, Time now, Time duration, Direction direction);

    Scene frame(Time now) const;
    const Scene& goal() const { return goal_; }

    /// When the goal is reached.
    Time end() const { return end_; }

private:
    Scene goal_;
    Transition transition_;
    std::optional<Time> start_;
    Time end_{};
};

}  // namespace nimstep::scene
