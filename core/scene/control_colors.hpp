#pragma once

#include "core/scene/theme.hpp"

namespace nimstep::scene {

/// What the controls round the stage need beyond a theme's own colours.
struct ControlColors {
    Color bar;
    Color hovered;
    Color selected;
    Color selected_and_hovered;
    Color outline;  ///< Of a button. It is invisible where a button's ground is enough to show it.
};

ControlColors control_colors(ThemeName name);

}  // namespace nimstep::scene
