#include "core/scene/marks/hand.hpp"

#include <algorithm>
#include <vector>

namespace nimstep::scene {
using trace::Slot;

namespace {

std::optional<Slot> slot_of(const Item& item) {
    const auto* const part = std::get_if<trace::Part>(&item.subject);
    return part ? part->slot : std::nullopt;
}

}  // namespace

std::optional<Slot> slot_at(const Scene& scene, Point point) {
    for (const float reach : {0.0F, 30.0F}) {
        for (const Item& item : scene.items) {
            if (slot_of(item) && bounds(item.shape).inset(-reach / 5, -reach).contains(point))
                return slot_of(item);
        }
    }
    return std::nullopt;
}

std::optional<Rect> place_of(const Scene& scene, Slot slot) {
    // A bundle's digit stands for its slot too, and is narrower.
    std::optional<Rect> widest;
    for (const Item& item : scene.items) {
        if (slot_of(item) == slot && (!widest || bounds(item.shape).w > widest->w))
            widest = bounds(item.shape);
    }
    return widest;
}

SceneTree carrying(SceneTree tree, Slot slot, Point to) {
    const std::optional<Rect> place = place_of(flattened(tree), slot);
    if (!place) return tree;
    const std::vector<Pose> poses = tree.poses();
    std::vector<Item*> held;
    Point sum;
    for (auto& [item, group] : tree.leaves) {
        const Rect rect = bounds(poses[group](item).shape);
        if (item.layer < Layer::shape || !place->inset(-4, -4).contains(rect)) continue;
        held.push_back(&item);
        sum = sum + rect.centre();
    }
    for (Item* const item : held) {
        *item = Pose{to - sum * (1 / static_cast<float>(held.size()))}(*item);
        item->layer = Layer::travelling;
    }
    return tree;
}

void overlay_cursor(Scene& scene, Slot slot, const Theme& colors) {
    if (const std::optional<Rect> place = place_of(scene, slot))
        scene.items.push_back(
            {"cursor", Layer::travelling, Box{place->inset(-3, -3), 13, {}, colors.focus, 5}});
}

}  // namespace nimstep::scene
