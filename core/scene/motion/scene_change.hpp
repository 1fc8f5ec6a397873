#pragma once

#include "core/scene/motion/pairing.hpp"

// How one picture gives way to another, chosen by how much they differ.
namespace nimstep::scene {

/// Timing for a change made within `when`. If much moves, then what leaves goes first and what
/// enters comes last, so that nothing is crossed on the way. Words whose ways would cross fade.
Schedule staged(const SceneTree& from, const SceneTree& to, Interval when);

/// A leg in which the words change first, and then the stage. The new stage pushes the old one off
/// if it is `unrelated`, if so little stays that fading would leave a blank, or if panels would
/// cross.
Leg change_of_scene(const SceneTree& from, const SceneTree& to, bool unrelated = false);

}  // namespace nimstep::scene
