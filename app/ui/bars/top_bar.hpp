#pragma once

#include "app/session/action.hpp"
#include "app/ui/bars/position_field.hpp"
#include "app/ui/widgets/menus.hpp"
#include "app/ui/widgets/style.hpp"
#include "core/playback/state.hpp"

namespace nimstep::ui {

struct TopBar {
    const playback::State& state;
    PositionField& field;
    Menus& menus;
    MakeItems edits;
    MakeItems files;
    std::optional<Time> recorded;  ///< How long a recording has run.
};

/// What to study, and how to take part. Returns the place of the field, which has the room that
/// the other controls leave.
Rect show_top_bar(const Style& style, const Rect& rect, const TopBar& top,
                  session::Actions& actions);

}  // namespace nimstep::ui
