#pragma once

#include <string>
#include <vector>

#include "core/scene/subject.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::scene {

/// One thing in the row under a question.
struct Control {
    enum class Kind { button, bit, field };

    Kind kind = Kind::button;
    std::string label;  ///< A button's words, a bit's heading, or what an empty field asks for.
    std::string value;  ///< A button's key, a bit's digit, or what has been typed.

    trace::Role role = trace::Role::plain;
};

/// The name of the button that the status may be. Every other button is named by its label.
inline constexpr std::string_view status_button = "status";

/// What Predict and Play add to the picture of a step.
struct Prompt {
    trace::Prose status;  ///< In place of the chapter's name.
    bool status_is_button = false;
    trace::Prose ask;  ///< One line in place of the narration, with the controls under it.
    std::vector<Control> controls;
    trace::Prose remark;  ///< The last line: a reason, a hint or an error.
};

}  // namespace nimstep::scene
