#pragma once

#include "core/scene/motion/pairing.hpp"

namespace nimstep::scene {

/// A new stage slides in from the right, and pushes the old one off. A panel on the left that both
/// have, such as a list of the examples, stays. It and the words outside the stage go by
/// `schedule`.
Leg push_off(SceneTree from, SceneTree to, Schedule schedule, Interval when);

}  // namespace nimstep::scene
