#pragma once

#include <string_view>

#include "app/session/live_playback.hpp"
#include "app/ui/widgets/menus.hpp"

namespace nimstep::ui {

/// "1:05".
std::string clock_text(Time time);

/// The open deck's scenes, the notes of this one, and the replay of a recording. The strip is cut
/// from the bottom of `window`, if there is anything to put in it. The notes are for the speaker,
/// so they are left out of a window that is `on_show` to a room.
void show_deck_bar(const Style& style, Rect& window, const session::LivePlayback& player,
                   std::string_view name, bool on_show, Menus& menus, session::Actions& actions);

}  // namespace nimstep::ui
