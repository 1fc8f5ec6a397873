#pragma once

#include "app/session/action.hpp"
#include "app/ui/widgets/style.hpp"
#include "core/playback/state.hpp"

namespace nimstep::ui {

/// A track to drag, in named chapters. Each chapter is as wide as its name and shares the rest by
/// its length, so one of a single step can still be read and hit beside one of millions.
void show_timeline(const Style& style, const Rect& rect, const playback::State& state,
                   session::Actions& actions);

}  // namespace nimstep::ui
