#pragma once

#include <string>
#include <unordered_map>

#include "core/scene/motion/transition.hpp"

// The motion that comes from the keys alone: what is in both pictures glides, and the rest leaves
// or enters.
namespace nimstep::scene {

/// A part of a leg.
struct Interval {
    float start = 0;
    float end = 1;

    float at(float share) const { return start + (end - start) * share; }
    Interval part(float from, float to) const { return {at(from), at(to)}; }
};

/// When an item does each of the things that it may have to do.
struct Timing {
    Interval leave;
    Interval glide;
    Interval enter;
    bool replaced = false;       ///< It leaves and enters in place, even if it would be the same.
    bool stays_legible = false;  ///< Words that are to change and to move are there all the way.
};

struct Schedule {
    Timing usual;
    std::unordered_map<std::string, Timing> by_key;
};

/// Timing for a change made within `when`. If much moves, then what leaves goes first and what
/// enters comes last, so that nothing is crossed on the way.
Timing staged(const SceneTree& from, const SceneTree& to, Interval when);

Leg pair_by_keys(const SceneTree& from, const SceneTree& to, const Schedule& schedule);

/// A leg in which the words change first, and then the stage. The new stage pushes the old one off
/// if it is `unrelated`, or if so little stays that fading would leave a blank.
Leg change_of_scene(const SceneTree& from, const SceneTree& to, bool unrelated = false);

}  // namespace nimstep::scene
