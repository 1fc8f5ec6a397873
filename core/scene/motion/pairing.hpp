#pragma once

#include <functional>
#include <string>
#include <string_view>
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

using LeavesByKey = std::unordered_map<std::string_view, const Leaf*>;

LeavesByKey leaves_by_key(const SceneTree& tree);

/// A change of weight, size or colour is one item changing, and other words are another item.
bool is_same_thing(const Item& a, const Item& b);

bool are_words(const Item& a, const Item& b);

/// Whatever their size, as one digit does another's.
bool fits_in_place_of(const Item& words, const Item& other);

Leg pair_by_keys(const SceneTree& from, const SceneTree& to, const Schedule& schedule);

inline constexpr int pose_pieces = 16;

/// A motion that two poses cannot describe, in so many straight pieces. `way` runs from 0 to 1.
Keyframes<Pose> eased_poses(Interval when, const std::function<Pose(float way)>& pose_at);

}  // namespace nimstep::scene
