#include "core/scene/marks/same_place.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <string_view>

namespace nimstep::scene {

// Shepard's interpolation: each thing in both carries the point along, the nearest by far the most.
Point same_place(Point point, const Scene& from, const Scene& to) {
    constexpr float nearness = 100;
    std::map<std::string_view, const Item*> later;
    for (const Item& item : to.items) later.emplace(item.key, &item);
    Point sum;
    float weights = 0;
    for (const Item& item : from.items) {
        const auto twin = later.find(item.key);
        if (twin == later.end() || item.layer < Layer::shape) continue;
        const Point offset = point - bounds(item.shape).centre();
        const float closeness = nearness / (nearness + offset.x * offset.x + offset.y * offset.y);
        const float weight = closeness * closeness * closeness;
        const Rect there = bounds(twin->second->shape);
        const float scale =
            std::holds_alternative<Text>(item.shape) ? there.h / bounds(item.shape).h : 1;
        sum = sum + (there.centre() + offset * scale) * weight;
        weights += weight;
    }
    const Point place = weights > 0 ? sum * (1 / weights) : point;
    return {std::clamp(place.x, 0.0F, to.canvas.w), std::clamp(place.y, 0.0F, to.canvas.h)};
}

bool is_over_what_is_gone(Point point, const Scene& from, const Scene& to) {
    const auto distance = [&](const Item& item) {
        const Point offset = point - bounds(item.shape).centre();
        return item.layer < Layer::shape ? std::numeric_limits<float>::max()
                                         : std::hypot(offset.x, offset.y);
    };
    const auto nearest = std::ranges::min_element(from.items, {}, distance);
    if (nearest == from.items.end()) return false;
    const std::string_view kind = std::string_view(nearest->key).substr(0, nearest->key.find('/'));
    return std::ranges::none_of(to.items,
                                [&](const Item& item) { return item.key.starts_with(kind); });
}

}  // namespace nimstep::scene
