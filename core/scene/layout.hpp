#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/scene/scene.hpp"
#include "core/scene/theme.hpp"
#include "core/scene/tree.hpp"
#include "core/text/fonts.hpp"
#include "core/trace/panels/words.hpp"
#include "core/trace/prose.hpp"
#include "core/trace/step.hpp"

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
    std::vector<Control> controls;   ///< With nothing asked, they stand in the last line.
    trace::Prose remark;             ///< The last line: a reason, a hint or an error.
    std::vector<std::string> terms;  ///< The words of the narration that can be clicked.
};

/// The whole picture of a step: title, panels and narration.
SceneTree compose(const trace::Step& step, const View& view, const text::Fonts& fonts,
                  const Prompt& prompt = {});

/// The same, ready to draw.
inline Scene layout(const trace::Step& step, const View& view, const text::Fonts& fonts,
                    const Prompt& prompt = {}) {
    return flattened(compose(step, view, fonts, prompt));
}

// Whether an author's words fit their place as they are, so that those that do not can be reported.

/// In the two lines under the panels.
bool narration_fits(const trace::Prose& narration, const text::Fonts& fonts);

bool title_fits(std::string_view title, const text::Fonts& fonts);

bool card_fits(const trace::CardPanel& card, const text::Fonts& fonts);

}  // namespace nimstep::scene
