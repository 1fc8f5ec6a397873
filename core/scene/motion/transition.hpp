#pragma once

#include <optional>
#include <vector>

#include "core/base/time.hpp"
#include "core/scene/scene.hpp"

namespace nimstep::scene {

enum class Easing { in_and_out, out, in };

/// One item's part in a transition. It is `from` until `start` and `to` from `end`, both
/// fractions of the whole. An item that enters or leaves has opacity 0 at its other end.
struct Tween {
    Item from;
    Item to;
    float start = 0;
    float end = 1;
    Easing easing = Easing::in_and_out;
};

/// The way from one scene to another, as data.
struct Transition {
    Color from_ground;
    Color to_ground;
    std::vector<Tween> tweens;  ///< In drawing order.
};

/// Pairs the items by key: shared ones glide, the others leave and then enter.
Transition transition(const Scene& from, const Scene& to, Easing easing = Easing::in_and_out);

/// The same motion, played backwards.
Transition reversed(Transition forward);

/// The picture `t` of the way through: the first scene at 0 and the second at 1.
Scene sample(const Transition& transition, float t);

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
