#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/ui/widgets/style.hpp"
#include "core/base/piles.hpp"
#include "core/deck/open_lesson.hpp"

namespace nimstep::ui {

/// The box in which piles are typed. A position that does not fit is shown as a count of its
/// piles, because the part that fits would read as a different position.
class PositionField {
public:
    /// Ends any typing, and shows these piles.
    void reset(const deck::OpenLesson& opened);
    void focus() { wants_focus_ = true; }
    bool is_in_use() const { return wants_focus_ || typing_; }

    /// The text, when the user has finished entering it.
    std::optional<std::string> show(const Style& style, const Rect& rect);

    /// Whether ImGui would paste the text whole: it drops tabs and line ends, so joining numbers.
    static bool can_hold(std::string_view text);

private:
    std::string text_;
    std::string accepted_;  ///< The position on the stage; empty if it is too long to edit.
    std::string before_typing_;
    std::string summary_;
    int generation_ = 0;  ///< A new one makes ImGui forget its own copy of the text.
    bool typing_ = false;
    bool wants_focus_ = false;
};

}  // namespace nimstep::ui
