#pragma once

#include <optional>

#include "app/session/common/key_map.hpp"
#include "app/ui/event.hpp"

namespace nimstep::ui {

// From GLFW's keys, which are places on a US keyboard, to what the user's own keys say.

/// A letter's is that on its cap. A key that types anything else has none, unless the layout lacks
/// the letter whose place it has, as Russian does. The keypad's are its arrows if Num Lock is off.
int key_code(int place, int modifiers);

/// Joins a character to the press that made it. If that is not what the key's code stands for, as
/// with AltGr, the character alone counts.
void add_character(event::Key& press, char32_t typed);

/// None for an event that is neither a character nor a named key going down.
std::optional<session::Keystroke> keystroke_of(const Event& event);

}  // namespace nimstep::ui
