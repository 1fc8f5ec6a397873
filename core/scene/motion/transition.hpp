#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/scene/tree.hpp"

// Motion as data. Nothing here knows of steps or acts, so the web page can play the same numbers.
namespace nimstep::scene {

template <typename Value>
struct Keyframe {
    float time = 0;  ///< From 0 to 1, in its leg.
    Value value;
    bool eased = true;  ///< Whether the way here starts and stops gently, or has one speed.
};

/// In order of time. Before the first and after the last, their values hold.
template <typename Value>
using Keyframes = std::vector<Keyframe<Value>>;

struct GroupTrack {
    std::string key;
    std::size_t parent = 0;
    Keyframes<Pose> keyframes;
};

struct ItemTrack {
    std::size_t group = 0;
    Keyframes<Item> keyframes;
};

/// The way from one whole picture to the next.
struct Leg {
    float length = 1;  ///< In proportion to the other legs.
    Color from_ground;
    Color to_ground;
    std::vector<GroupTrack> groups{{.keyframes = {{}}}};  ///< The canvas is the first.
    std::vector<ItemTrack> items;
};

/// The way from one scene to another, through any between.
struct Transition {
    SceneTree from;
    SceneTree to;
    std::vector<Leg> legs;

    float length() const;
};

/// The picture `t` of the way through: `from` at 0 and `to` at 1.
SceneTree sample(const Transition& transition, float t);

/// The gentle start and stop, on 0 to 1.
constexpr float ease(float t) { return t * t * (3 - 2 * t); }

}  // namespace nimstep::scene
