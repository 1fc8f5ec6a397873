#pragma once

#include "app/ui/editor/slide_panel.hpp"
#include "app/ui/editor/slide_strip.hpp"
#include "app/ui/editor/typing_box.hpp"

namespace nimstep::ui {

/// All that stands round the stage while a deck is being edited.
class EditorView {
public:
    /// Cuts it from the window, which leaves the place of the stage.
    void show(const Bar& in, Rect& window, Thumbnails& thumbnails);

    bool is_moving() const { return strip_.is_scrolling(); }

private:
    SlideStrip strip_;
    SlidePanel panel_;
    TypingBox typing_;
};

}  // namespace nimstep::ui
