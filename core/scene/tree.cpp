#include "core/scene/tree.hpp"

#include <algorithm>

#include "core/base/overloaded.hpp"

namespace nimstep::scene {

Item Pose::operator()(Item inner) const {
    const Pose& place = *this;
    inner.opacity *= opacity;
    const auto placed = [&](const Rect& rect) {
        const Point corner = place(Point{rect.x, rect.y});
        return Rect{corner.x, corner.y, rect.w * scale.x, rect.h * scale.y};
    };
    std::visit(
        Overloaded{
            [&](ImageBox& image) { image.rect = placed(image.rect); },
            [&](Box& box) {
                box.rect = placed(box.rect);
                box.radius *= scale.y;
                box.line_width *= scale.y;
            },
            [&](Curve& c) {
                c = {place(c.from), place(c.control), place(c.to), c.color, c.line_width * scale.y};
            },
            [&](Wedge& w) {
                w = {place(w.tip), place(w.base), w.width * scale.y, w.color};
            },
            [&](Text& text) {
                text.origin = place(text.origin);
                text.size *= scale.y;
                text.width *= scale.x;
                text.squeeze *= scale.x / scale.y;
            },
        },
        inner.shape);
    return inner;
}

std::vector<Pose> SceneTree::poses() const {
    std::vector<Pose> all(groups.size());
    for (std::size_t i = 1; i < groups.size(); ++i) all[i] = all[groups[i].parent](groups[i].pose);
    return all;
}

std::vector<std::size_t> SceneTree::find(std::string_view key) const {
    std::vector<bool> inside(groups.size());
    for (std::size_t i = 1; i < groups.size(); ++i)
        inside[i] = groups[i].key == key || inside[groups[i].parent];
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < leaves.size(); ++i) {
        if (inside[leaves[i].group] || leaves[i].item.key == key) found.push_back(i);
    }
    return found;
}

Scene flattened(const SceneTree& tree) {
    const std::vector<Pose> poses = tree.poses();
    Scene scene{.ground = tree.ground, .canvas = tree.canvas};
    scene.items.reserve(tree.leaves.size());
    for (const auto& [item, group] : tree.leaves) {
        if (item.opacity * poses[group].opacity > 0) scene.items.push_back(poses[group](item));
    }
    sort_for_drawing(scene);
    return scene;
}

}  // namespace nimstep::scene
