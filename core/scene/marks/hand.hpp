#pragma once

#include <optional>

#include "core/scene/tree.hpp"

// What a hand adds to a picture: the thing that it carries, and the cursor that the keys move.
namespace nimstep::scene {

/// The slot under the point, or one that it just misses, as between two rows.
std::optional<trace::Slot> slot_at(const Scene& scene, Point point);

/// None if it is folded out of view.
std::optional<Rect> place_of(const Scene& scene, trace::Slot slot);

/// The picture with what is in the slot held at that point, in front of the rest.
SceneTree carrying(SceneTree tree, trace::Slot slot, Point to);

void overlay_cursor(Scene& scene, trace::Slot slot, const Theme& colors);

}  // namespace nimstep::scene
