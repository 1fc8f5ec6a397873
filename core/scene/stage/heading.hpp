#pragma once

#include "core/scene/painter.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::scene {

/// What stands over the panels: the title, and the chapter or the status.
void paint_heading(Painter& painter, const trace::Step& step, const Prompt& prompt, Rect area);

}  // namespace nimstep::scene
