#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/common/action.hpp"

namespace nimstep::session {

struct Shortcut {
    std::string_view name;   ///< "Ctrl+Shift+Z"
    char32_t character = 0;  ///< If it goes by that, and not by a key.
    bool listed = true;      ///< In the help, and in a recording.
};

struct Binding {
    std::vector<Shortcut> shortcuts;
    std::string_view meaning;
    std::optional<Action> action;  ///< None in a line that is only for the help.
};

struct KeyGroup {
    std::string_view title;
    std::vector<Binding> bindings;
};

/// Every key, in the order of the help.
std::span<const KeyGroup> key_map();

/// Those that come before them while a deck is being edited.
std::span<const KeyGroup> editor_key_map();

/// The last of those, which hold only while a voice is being recorded.
std::span<const KeyGroup> take_key_map();

/// All the keys while a recording is being cut.
std::span<const KeyGroup> cutter_key_map();

std::optional<Action> bound_among(std::span<const KeyGroup> groups, const Keystroke& stroke);

std::optional<Action> bound_to(const Keystroke& stroke);
std::optional<Action> bound_in_editor(const Keystroke& stroke);

/// The name of the listed shortcut that this is; empty if it is none.
std::string_view shortcut_name(const Keystroke& stroke);

/// The first shortcut for an action, to show in a menu or a tip; empty if it has none.
std::string_view shortcut_for(const Action& action);

}  // namespace nimstep::session
