#pragma once

#include <span>

#include "core/scene/painter.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::scene {

/// In one row.
float width_of(const Painter& painter, std::span<const Control> controls);

/// A row of controls, or two if the canvas is too narrow, centred on `at`.
void paint_controls(Painter& painter, std::span<const Control> controls, Point at);

}  // namespace nimstep::scene
