#pragma once

#include <optional>
#include <vector>

#include "app/ui/bars/bars.hpp"
#include "app/ui/editor/thumbnails.hpp"

namespace nimstep::ui {

/// The deck's slides in a column, under their chapters' names, to choose and to drag.
class SlideStrip {
public:
    static constexpr float width = 208;

    void show(const Bar& in, Rect area, Thumbnails& thumbnails);

    /// A slide is being held near an end, so the strip moves with no input.
    bool is_scrolling() const { return is_scrolling_; }

private:
    void scroll(const Style& style, const Rect& area, std::size_t current);
    void show_scroll_bar(const Style& style, const Rect& track);
    void use_mouse(const Bar& in, const Rect& area);

    /// Of the slide at that height in the window, or the nearest.
    std::size_t index_at(const Rect& area, float y) const;

    std::vector<float> tops_;  ///< Of each slide in the whole column, and then its end.
    float scrolled_ = 0;
    std::optional<std::size_t> followed_;  ///< The slide that was last brought into view.
    std::optional<std::size_t> held_;
    bool is_dragged_ = false;
    bool is_scrolling_ = false;
};

}  // namespace nimstep::ui
