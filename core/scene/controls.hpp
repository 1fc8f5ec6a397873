#pragma once

#include <span>

#include "core/scene/painter.hpp"
#include "core/scene/prompt.hpp"

namespace nimstep::scene {

/// A row of controls, centred on `at`.
void paint_controls(Painter& painter, std::span<const Control> controls, Point at);

}  // namespace nimstep::scene
