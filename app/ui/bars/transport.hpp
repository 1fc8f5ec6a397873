#pragma once

#include "app/session/action.hpp"
#include "app/session/presenter_options.hpp"
#include "app/ui/widgets/menus.hpp"
#include "app/ui/widgets/style.hpp"
#include "core/playback/state.hpp"

namespace nimstep::ui {

/// The bottom bar: the step buttons, the timeline, the step's number and the settings.
void show_transport(const Style& style, const Rect& rect, const playback::State& state,
                    const session::PresenterOptions& presenter, Menus& menus,
                    session::Actions& actions);

}  // namespace nimstep::ui
