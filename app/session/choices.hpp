#pragma once

#include <array>
#include <string_view>

#include "core/playback/state.hpp"

// The settings that both a menu and a key can change.
namespace nimstep {

inline constexpr std::array speeds{25, 50, 75, 100, 150, 200, 400};

std::string_view title_of(Language language);
std::string_view title_of(ThemeName theme);

Command choose(const State& state, Language language);
Command choose(const State& state, ThemeName theme);

Command next_language(const State& state);
Command next_theme(const State& state);
Command toggle_listing(const State& state);
Command toggle_narration(const State& state);
Command toggle_motion(const State& state);
Command faster(const State& state);
Command slower(const State& state);

/// Whether the position is shown for the user to change. An exercise's could give its answer away.
bool offers_position(const State& state);

}  // namespace nimstep
