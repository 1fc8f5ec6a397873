#include "core/scene/motion/figure.hpp"

#include <algorithm>

namespace nimstep::scene {
namespace {

/// Digits have no descenders, and it is mostly digits that travel.
Rect tight_bounds(const Shape& shape) {
    Rect rect = bounds(shape);
    if (const auto* const text = std::get_if<Text>(&shape)) rect.h = text->origin.y - rect.y;
    return rect;
}

Rect round_all(std::span<const Item> items) {
    if (items.empty()) return {};
    Rect all = tight_bounds(items.front().shape);
    for (const Item& item : items) all = all.joined(tight_bounds(item.shape));
    return all;
}

}  // namespace

Figure::Figure(const SceneTree& tree, std::span<const std::string> keys) {
    const std::vector<Pose> poses = tree.poses();
    Scene seen;
    std::vector<Item> regions;
    for (const std::string& key : keys) {
        for (const std::size_t index : tree.find(key)) {
            const auto& [item, group] = tree.leaves[index];
            (has_ink(item.shape) ? seen.items : regions).push_back(poses[group](item));
        }
    }
    sort_for_drawing(seen);
    items = std::move(seen.items);
    box = round_all(items.empty() ? regions : items);
}

bool Figure::is_all_text() const {
    return std::ranges::all_of(items, [](const Item& item) { return item.layer == Layer::text; });
}

const Text* Figure::as_text() const {
    return items.size() == 1 ? std::get_if<Text>(&items.front().shape) : nullptr;
}

}  // namespace nimstep::scene
