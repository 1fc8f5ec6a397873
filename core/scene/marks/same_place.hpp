#pragma once

#include "core/scene/scene.hpp"

namespace nimstep::scene {

/// Where a point of one layout of a picture lies in another: by the same things, as nearly as can
/// be. It moves smoothly with the point, so a stroke stays a stroke.
Point same_place(Point point, const Scene& from, const Scene& to);

/// Whether the nearest thing to the point is of a panel that the other layout lacks.
bool is_over_what_is_gone(Point point, const Scene& from, const Scene& to);

}  // namespace nimstep::scene
