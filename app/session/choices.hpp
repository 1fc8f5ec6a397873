#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "app/session/action.hpp"
#include "core/playback/state.hpp"

// The settings that both a menu and a key can change.
namespace nimstep::session {

inline constexpr std::array speeds{25, 50, 75, 100, 150, 200, 400};

std::string_view title_of(trace::Language language);
std::string_view title_of(scene::ThemeName theme);

playback::Command choose(const playback::State& state, trace::Language language);
playback::Command choose(const playback::State& state, scene::ThemeName theme);

playback::Command command_for(Adjust adjust, const playback::State& state);
playback::Command command_for(Nudge nudge, float progress);

/// Holds the motion at that share of the way, or at the nearer end.
playback::Command seek_to(float share);

/// Whether the position is shown for the user to change. An exercise's could give its answer away.
bool offers_position(const playback::State& state);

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
