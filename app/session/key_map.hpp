#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "app/session/action.hpp"
#include "app/ui/event.hpp"
#include "core/playback/state.hpp"

namespace nimstep::session {

/// A key, or a character however the keyboard makes it.
struct Shortcut {
    std::string_view name;  ///< With none, the help leaves it out.
    int key = 0;
    char32_t character = 0;
    bool control = false;
    bool shift = false;
};

struct Binding {
    std::vector<Shortcut> shortcuts;
    std::string_view meaning;
    Action (*action)(const playback::State&) =
        nullptr;  ///< None in a line that is only for the help.
};

struct KeyGroup {
    std::string_view title;
    std::vector<Binding> bindings;
};

/// Every key, in the order of the help.
std::span<const KeyGroup> key_map();

/// Typing on the stage comes before the shortcuts.
std::optional<Action> action_for(const ui::Event& event, const playback::State& state);

/// The name of the shortcut that this event is; empty if it is none.
std::string_view shortcut_name(const ui::Event& event);

}  // namespace nimstep::session
