#pragma once

#include <optional>
#include <string>

#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

struct Work {
    std::string title;
    std::string standing;
    std::optional<double> fraction;  ///< None if it cannot be told.
};

/// "42%".
std::string percentage(double fraction);

/// A track, filled from the left.
void draw_progress(const Style& style, Rect track, double fraction);

/// Work under way, placed as a `card` is. True when its Cancel is clicked.
bool progress_card(const Style& style, const char* id, Point anchor, Point pivot, const Work& work);

}  // namespace nimstep::ui
