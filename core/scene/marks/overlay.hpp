#pragma once

#include <string>

#include "core/base/time.hpp"
#include "core/scene/scene.hpp"
#include "core/scene/view.hpp"

// What a recording or a presenter shows of the user's hands. Each is drawn over a finished frame.
namespace nimstep::scene {

void overlay_pointer(Scene& scene, Point at, const View& view);

/// Dims all but a disc round the point.
void overlay_spotlight(Scene& scene, Point at, const View& view);

/// The seconds that are left, large, in the middle of the stage.
void overlay_countdown(Scene& scene, Time left, const View& view, const text::Fonts& fonts);

void overlay_key(Scene& scene, const std::string& name, const View& view, const text::Fonts& fonts);

/// A straight arrow from the item with that subject.
void overlay_arrow(Scene& scene, const Subject& from, Point to, const Theme& colors);

}  // namespace nimstep::scene
