#pragma once

#include <string>
#include <vector>

#include "core/scene/stage/layout.hpp"

namespace nimstep::scene {

/// What a presenter sees and the room does not, apart from two pictures of the stage.
struct PresenterScreen {
    /// Where those go on the canvas.
    static constexpr Rect now_place{40, 104, 1088, 612};
    static constexpr Rect next_place{1160, 144, 720, 405};

    std::string place;  ///< Which slide, and which step.
    std::string elapsed;
    std::string time_of_day;
    std::string next_label;
    trace::Prose answer;
    std::string notes;
    std::size_t notes_scrolled = 0;  ///< In lines.
    trace::Prose notice;             ///< In place of the slide and the step.
    std::vector<Control> buttons;

    bool operator==(const PresenterScreen&) const = default;
};

Scene presenter_picture(const PresenterScreen& screen, const View& view, const text::Fonts& fonts);

/// How many lines of notes do not fit at once.
std::size_t notes_overflow(const std::string& notes, const text::Fonts& fonts);

}  // namespace nimstep::scene
