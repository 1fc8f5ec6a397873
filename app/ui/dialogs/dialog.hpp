#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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
    bool types_lines = false;  ///< Then Enter starts a line, and it takes Ctrl+Enter to accept.
};

/// A panel over the dimmed window, which takes all input. Escape cancels it.
Verdict dialog(const Style& style, const DialogFrame& frame,
               const std::function<void(Rect)>& content);

/// A dialog of a remark and answers, among which Left and Right move `current` for Enter to give.
/// An answer that is clicked becomes `current`, and is accepted.
Verdict question_dialog(const Style& style, std::string_view title, std::string_view remark,
                        std::span<const std::string_view> answers, std::string_view cancel,
                        std::size_t& current);

/// A line of text that has the keyboard whenever it is `focused`.
class TextField {
public:
    const std::string& text() const { return text_; }
    void set(std::string text);

    /// True if the text was edited.
    bool show(const Style& style, const ControlFont& font, const Rect& rect, const char* hint,
              bool focused);

private:
    std::string text_;
    bool focused_ = false;

    /// ImGui keeps its own copy of the text, and what to undo in it, until the field's id changes.
    /// This is a frame's number, so a field that is made where another was does not inherit those.
    std::optional<int> generation_;
};

/// One choice among a few, or else a line to type.
struct FormRow {
    std::string_view label;
    std::vector<std::string> choices;
    std::size_t* chosen = nullptr;
    TextField* field = nullptr;
    std::string hint;  ///< In that, while it is empty.
    std::vector<bool>* ticked =
        nullptr;  ///< With this, any may be on; Space turns the chosen one on or off.
};

/// A dialog of rows. Up, Down and Tab move between them, and Left and Right choose.
class Form {
public:
    Form() = default;
    explicit Form(std::size_t first_row) : row_(first_row) {}

    Verdict show(const Style& style, DialogFrame frame, const std::vector<FormRow>& rows);

private:
    void use_keys(const std::vector<FormRow>& rows);

    std::size_t row_ = 0;
};

}  // namespace nimstep::ui
