#pragma once

#include <optional>
#include <vector>

#include "app/session/action.hpp"
#include "core/playback/state.hpp"

namespace nimstep::session {

/// How the window shows the stage to a room. None of it is the playback's, so none is recorded.
struct PresenterOptions {
    bool full_screen = false;
    bool blank = false;
    bool spotlight = false;
    bool asking = false;         ///< The question on the stage is the room's, and is not scored.
    std::optional<float> scale;  ///< Of the controls. With none, the monitor's is followed.

    void flip(Switch which);

    /// Whether a click on nothing in particular steps forward, as on a slide.
    bool clicks_forward() const { return full_screen || asking; }
};

/// The commands that put the next question on the stage; none if there is no question to come.
std::vector<playback::Command> next_question(const playback::State& state);

}  // namespace nimstep::session
