#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/scene/tree.hpp"

namespace nimstep::scene {

/// What some keys name in a picture, taken out of its groups and onto the canvas.
struct Figure {
    Figure() = default;
    Figure(const SceneTree& tree, std::span<const std::string> keys);
    Figure(const SceneTree& tree, const std::string& key) : Figure(tree, {&key, 1}) {}

    /// Null unless it is one piece of text and nothing else.
    const Text* as_text() const;

    bool is_all_text() const;

    Point centre() const { return box.centre(); }

    std::vector<Item> items;  ///< Those that can be seen, in the order they are drawn.
    Rect box;                 ///< Round those, or where there are none, round its regions.
};

}  // namespace nimstep::scene
