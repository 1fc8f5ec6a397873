#pragma once

#include "app/session/session.hpp"
#include "app/ui/bars/position_field.hpp"
#include "app/ui/widgets/menus.hpp"

namespace nimstep::ui {

/// What every bar works with, for one frame.
struct Bar {
    const Style& style;
    const session::Session& session;
    Menus& menus;
    session::Actions& actions;

    void drop_down(const MenuButton& button) const {
        menus.drop_down(style, button, session, actions);
    }

    /// A button for a menu's item, with its detail and its shortcut as the tip.
    void offer(const Rect& place, const MenuItem& item) const;
};

/// What to study, and how to take part. Returns the place of the field, which has the room that
/// the other controls leave.
Rect show_top_bar(const Bar& in, const Rect& rect, PositionField& field);

/// The bottom bar: the step buttons, the scrubber, the step's number and the settings.
void show_transport(const Bar& in, const Rect& rect);

/// A track to drag, in named chapters. Each chapter is as wide as its name and shares the rest by
/// its length, so one of a single step can still be read and hit beside one of millions.
void show_scrubber(const Style& style, const Rect& rect, const playback::State& state,
                   session::Actions& actions);

/// The open deck's slides, the notes of this one, and the replay of a recording. The strip is cut
/// from the bottom of `window`, if there is anything to put in it. The notes are for the speaker,
/// so they are left out of a window that is on show to a room.
void show_deck_bar(const Bar& in, Rect& window);

}  // namespace nimstep::ui
