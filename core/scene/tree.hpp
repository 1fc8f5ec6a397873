#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/scene.hpp"

namespace nimstep::scene {

/// How a group stands in its parent's coordinates.
struct Pose {
    Point origin;
    Point scale{1, 1};
    float opacity = 1;

    Point operator()(Point inner) const {
        return origin + Point{inner.x * scale.x, inner.y * scale.y};
    }
    Pose operator()(const Pose& inner) const {
        return {(*this)(inner.origin),
                {scale.x * inner.scale.x, scale.y * inner.scale.y},
                opacity * inner.opacity};
    }
    Item operator()(Item inner) const;

    bool operator==(const Pose&) const = default;
};

/// Things that move as one, whatever changes among them: a panel, a row, a bundle, a pile.
struct Group {
    std::string key;
    std::size_t parent = 0;
    Pose pose;

    bool operator==(const Group&) const = default;
};

/// An item in its group's coordinates.
struct Leaf {
    Item item;
    std::size_t group = 0;

    bool operator==(const Leaf&) const = default;
};

/// The group that holds the panels. The title and the words lie outside it.
inline constexpr std::string_view stage_key = "stage";

/// A picture as it is laid out and animated.
struct SceneTree {
    Color ground;
    std::vector<Group> groups{1};  ///< The canvas is the first, and a parent precedes its children.
    std::vector<Leaf> leaves;

    /// Some things whose keys begin with one of these are folded out of view.
    std::vector<std::string> folded;

    Rect canvas = wide_canvas;

    /// Each group's pose on the canvas.
    std::vector<Pose> poses() const;

    /// The indices of the leaves under the group with that key, or else of the leaf with it.
    std::vector<std::size_t> find(std::string_view key) const;

    bool operator==(const SceneTree&) const = default;
};

Scene flattened(const SceneTree& tree);

}  // namespace nimstep::scene
