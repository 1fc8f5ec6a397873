#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

enum class Verdict { undecided, accepted, cancelled };

struct DialogFrame {
    std::string_view title;
    std::string_view accept;  ///< The label of the button that Enter presses.
    float height = 0;         ///< Of the content, in the units of the controls.
    std::string_view remark;  ///< Beside the buttons.
    bool warning = false;
    float width = 720;
};

/// A panel over the dimmed window, which takes all input. Escape cancels it.
Verdict dialog(const Style& style, const DialogFrame& frame,
               const std::function<void(Rect)>& content);

/// A line of text that has the keyboard whenever it is `focused`.
class TextField {
public:
    const std::string& text() const { return text_; }
    void set(std::string text);

    /// True if the text was edited.
    bool show(const Rect& rect, const char* hint, bool focused);

private:
    std::string text_;
    bool focused_ = false;
    int generation_ = 0;  ///< ImGui keeps its own copy of the text until the field's id changes.
};

}  // namespace nimstep::ui
