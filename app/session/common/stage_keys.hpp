#pragma once

#include <optional>

#include "app/session/common/key_map.hpp"

// The keys whose meaning depends on what is on the stage: typing, working by hand, and buttons.
namespace nimstep::session {

/// What a key does in this state. The stage comes before the shortcuts.
std::optional<Action> action_for(const Keystroke& stroke, const playback::State& state);

/// None where there is nothing to work on by keys.
std::optional<playback::Command> toggle_cursor(const playback::State& state);

/// None where the words have no term. After the last, it goes back.
std::optional<playback::Command> explain_next(const playback::State& state);

}  // namespace nimstep::session
