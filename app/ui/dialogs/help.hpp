#pragma once

#include "app/session/action.hpp"
#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

/// The key map, as a card over the stage.
void show_help(const Style& style, const Rect& stage, session::Actions& actions);

}  // namespace nimstep::ui
