#pragma once

// What floats over the stage to tell the user something.

#include "app/session/common/notices.hpp"
#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

/// A card with its bottom left corner at `corner`. `column` is what has been typed as a table's
/// column.
void show_notice(const Style& style, Point corner, const session::Notice& notice,
                 std::string& column, session::Actions& actions);

/// A track, filled from the left.
void draw_progress(const Style& style, Rect track, double fraction);

/// Work under way, placed as a `card` is. True when its Cancel is clicked.
bool progress_card(const Style& style, const char* id, Point anchor, Point pivot,
                   const session::Work& work);

}  // namespace nimstep::ui
