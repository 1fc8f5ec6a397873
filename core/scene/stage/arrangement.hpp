#pragma once

#include <utility>
#include <vector>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {

/// Where a step's panels go.
struct Arrangement {
    std::vector<std::pair<const trace::Panel*, Rect>> panels;
    float scale = 1;  ///< Their places are given before they are magnified by this.
    bool leaves_out_any = false;
};

/// On the wide canvas they stand side by side. On the others they make as many rows as there is
/// height for, with the listing last. Panels that are shown alone are as large as they go.
Arrangement arrange(const trace::Step& step, const View& view, Rect area);

/// Whether the view shows any of its panels.
bool shows_a_panel(const trace::Step& step, const View& view);

}  // namespace nimstep::scene
