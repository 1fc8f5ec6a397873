#pragma once

#include <span>
#include <vector>

#include "core/scene/scene.hpp"

namespace nimstep::scene {

/// The way that a traveller goes.
class Path {
public:
    /// An arc, which bows upwards, or to the left where the way is straight up or down.
    Path(Point from, Point to);

    /// Along these curves, each from its nearer end.
    Path(Point from, std::span<const Curve> curves, Point to);

    float length() const { return reach_.back(); }

    /// The point at that share of its length.
    Point at(float share) const;

private:
    void add(Point point);
    void add(const Curve& curve);

    std::vector<Point> points_;
    std::vector<float> reach_;  ///< The length up to each point.
};

}  // namespace nimstep::scene
