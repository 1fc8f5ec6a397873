#include "core/scene/same_place.hpp"

#include <algorithm>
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
        sum = sum + (bounds(twin->second->shape).centre() + offset) * weight;
        weights += weight;
    }
    const Point place = weights > 0 ? sum * (1 / weights) : point;
    return {std::clamp(place.x, 0.0F, to.canvas.w), std::clamp(place.y, 0.0F, to.canvas.h)};
}

}  // namespace nimstep::scene
