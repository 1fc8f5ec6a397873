#pragma once

#include "core/scene/painter.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::scene {

/// What stands under the panels: the narration or the question, any controls, and a remark.
void paint_footer(Painter& painter, const trace::Step& step, const Prompt& prompt, Rect area);

/// A question over a lesson's picture has its choices there, and a card has room for its own.
bool has_choices_in_footer(const trace::Step& step);

}  // namespace nimstep::scene
