#pragma once

#include "core/scene/layout.hpp"
#include "core/scene/painter.hpp"

namespace nimstep::scene {

/// What stands under the panels: the narration or the question, any controls, and a remark.
void paint_footer(Painter& painter, const trace::Step& step, const Prompt& prompt, Rect area);

}  // namespace nimstep::scene
