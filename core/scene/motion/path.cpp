#include "core/scene/motion/path.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace nimstep::scene {
namespace {

float distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

}  // namespace

Path::Path(Point from, Point to) {
    const float length = std::max(distance(from, to), 1.0F);
    Point side = Point{to.y - from.y, from.x - to.x} * (1 / length);
    if (std::abs(side.y) < 0.2F ? side.x > 0 : side.y > 0) side = side * -1;
    add(Curve{from, (from + to) * 0.5F + side * std::min(0.3F * length, 110.0F), to});
}

Path::Path(Point from, std::span<const Curve> curves, Point to) {
    add(from);
    for (Curve curve : curves) {
        if (distance(points_.back(), curve.to) < distance(points_.back(), curve.from))
            std::swap(curve.from, curve.to);
        add(curve);
    }
    add(to);
}

void Path::add(Point point) {
    reach_.push_back(points_.empty() ? 0 : reach_.back() + distance(points_.back(), point));
    points_.push_back(point);
}

void Path::add(const Curve& curve) {
    constexpr int pieces = 24;
    for (int i = 0; i <= pieces; ++i) add(curve.at(static_cast<float>(i) / pieces));
}

Point Path::at(float share) const {
    const float reach = share * length();
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(reach_, reach) - reach_.begin());
    if (next == points_.size()) return points_.back();
    const float part = (reach - reach_[next - 1]) / (reach_[next] - reach_[next - 1]);
    return points_[next - 1] + (points_[next] - points_[next - 1]) * part;
}

}  // namespace nimstep::scene
