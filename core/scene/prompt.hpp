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
    subject::Button button;
    trace::Role role = trace::Role::plain;
};

/// What Predict and Play add to the picture of a step.
struct Prompt {
    trace::Prose status;  ///< In place of the chapter's name.
    Subject status_button;
    trace::Prose ask;  ///< One line in place of the narration, with the controls under it.
    std::vector<Control> controls;
    trace::Prose remark;  ///< The last line: a reason, a hint or an error.
};

}  // namespace nimstep::scene
