#pragma once

#include <optional>

#include "app/session/common/key_map.hpp"
#include "app/session/common/notices.hpp"

// The keys whose meaning depends on what is on the stage: typing, working by hand, and buttons.
namespace nimstep::session {

/// What a key does in this state. The stage comes before the shortcuts.
std::optional<Action> action_for(const Keystroke& stroke, const playback::State& state);

/// None where there is nothing to work on by keys.
std::optional<playback::Command> toggle_cursor(const playback::State& state);

// Where the stage has nothing for one of these, there is no command, and a notice says so.
std::optional<playback::Command> command_for(action::WorkByKeys wish, const playback::State& state,
                                             Notices& notices);
/// After the last term, it goes back.
std::optional<playback::Command> command_for(action::ExplainNext wish, const playback::State& state,
                                             Notices& notices);

}  // namespace nimstep::session
