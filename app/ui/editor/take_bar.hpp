#pragma once

#include "app/ui/bars/bars.hpp"

namespace nimstep::ui {

inline constexpr float take_bar_height = 176;

/// The words to say, the microphone's level, and what can be done with the take.
void show_take_bar(const Bar& in, const Rect& rect);

}  // namespace nimstep::ui
