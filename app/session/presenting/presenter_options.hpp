#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/session/common/action.hpp"

namespace nimstep::session {

struct Screen {
    std::string name;  ///< No other has it.
    Size size;
    bool has_window = false;
};

/// How the window shows the stage to a room. None of it is the playback's, so none is recorded.
struct PresenterOptions {
    bool full_screen = false;
    bool has_own_window = false;
    bool unlocked = false;
    bool blank = false;
    std::optional<scene::InkTool> tool;
    std::optional<float> scale;  ///< Of the controls. With none, the monitor's is followed.
    Time clock_start{};

    std::vector<Screen> screens;  ///< The desktop's main one comes first.
    std::string chosen_screen;    ///< The room's, if the presenter has said which that is.
    std::string stage_screen;     ///< In full screen, the one that it fills.

    /// In front of a room, a stray click or key must not change the example.
    bool is_locked() const { return full_screen && !unlocked; }
    bool is_on(Switch which) const;

    /// The presenter's window fills another screen than the stage, if there is one.
    std::string own_screen() const;

    /// The one that was chosen, or else not the desktop's main one, which is the presenter's own.
    std::string rooms_screen() const;

    /// With a second screen, the presenter's window always sends the stage to the room's, so that
    /// the room never gets the notes.
    void flip(Switch which);

    void fill_screen(std::string name);
    void stop_presenting();

    /// The screens as they are now. If one that was in use has gone, it says what has been done.
    std::optional<std::string> follow(std::vector<Screen> now);
};

}  // namespace nimstep::session
