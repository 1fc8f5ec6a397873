#pragma once

#include "core/scene/scene.hpp"

namespace nimstep::scene {

/// The subject of the smallest item at the point, if any has one.
Subject pick(const Scene& scene, Point point);

/// Lights the regions that stand for the same thing as `pointed_at`, in every panel. It works on
/// a finished frame, so the mouse never disturbs a transition.
void highlight(Scene& scene, const Subject& pointed_at, const Theme& colors);

}  // namespace nimstep::scene
