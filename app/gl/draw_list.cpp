#include "app/gl/draw_list.hpp"

#include <algorithm>

namespace nimstep::gl {
namespace {

Rect hull(const Rect& a, const Rect& b) {
    const float x = std::min(a.x, b.x);
    const float y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

bool overlaps(const Batch& batch, const Rect& area) {
    return batch.hull.overlaps(area) &&
           std::ranges::any_of(batch.quads, [&](const Quad& q) { return q.area.overlaps(area); });
}

}  // namespace

void DrawList::add(Brush brush, const Quad& quad) {
    if (quad.area.w <= 0 || quad.area.h <= 0) return;
    for (std::size_t i = batches_.size(); i-- > 0;) {
        Batch& batch = batches_[i];
        if (batch.brush == brush) {
            batch.hull = hull(batch.hull, quad.area);
            batch.quads.push_back(quad);
            return;
        }
        if (overlaps(batch, quad.area)) break;
    }
    batches_.push_back({brush, quad.area, {quad}});
}

}  // namespace nimstep::gl
