#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "app/session/common/action.hpp"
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

bool needs_position(const Action& action);

/// Why the lesson on the stage cannot take that action; empty if it can.
std::string_view obstacle_in_lesson(const Action& action, const playback::State& state);

bool edits_card(const playback::State& state);

/// The step that the next question follows; none if there is no question to come.
std::optional<std::size_t> next_question(const playback::State& state);

}  // namespace nimstep::session
