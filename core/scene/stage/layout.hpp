#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/scene/scene.hpp"
#include "core/scene/tree.hpp"
#include "core/scene/view.hpp"
#include "core/text/fonts.hpp"
#include "core/trace/panels/words.hpp"
#include "core/trace/prose.hpp"
#include "core/trace/step.hpp"

namespace nimstep::scene {

/// One thing in the row under a question.
struct Control {
    enum class Kind { button, bit, field, choice };

    static constexpr std::string_view caret =
        "_";  ///< It ends the value of a field that has the keys.

    Kind kind = Kind::button;
    std::string label;  ///< A button's words, a bit's heading, or what an empty field asks for.
    std::string value;  ///< A button's key, a bit's digit, or what has been typed.

    trace::Role role = trace::Role::plain;
    std::string name;  ///< Of its button, if that is not its label.

    bool operator==(const Control&) const = default;
};

/// The name of the button that the status may be.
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

/// At the right end of the top line, on the wide canvas.
inline constexpr float chapter_room = 600;

/// The whole picture of a step: title, panels and narration.
SceneTree compose(const trace::Step& step, const View& view, const text::Fonts& fonts,
                  const Prompt& prompt = {});

/// The same, ready to draw.
inline Scene layout(const trace::Step& step, const View& view, const text::Fonts& fonts,
                    const Prompt& prompt = {}) {
    return flattened(compose(step, view, fonts, prompt));
}

// Whether an author's words fit their place as they are, so that those that do not can be reported.
// They are judged on the wide canvas, and the others have room for as much.

/// In the two lines under the panels.
bool narration_fits(const trace::Prose& narration, const text::Fonts& fonts);

/// In the one line over a row of controls.
bool ask_fits(const trace::Prose& ask, const text::Fonts& fonts);

/// In the last line.
bool remark_fits(const trace::Prose& remark, const text::Fonts& fonts);

/// As a row of buttons.
bool choices_fit(const trace::Poll& poll, const text::Fonts& fonts);

// These two share the top line.
bool title_fits(std::string_view title, bool beside_chapter, const text::Fonts& fonts);
bool chapter_fits(std::string_view name, const text::Fonts& fonts);

bool card_fits(const trace::CardPanel& card, const std::optional<trace::Poll>& poll,
               const text::Fonts& fonts);

}  // namespace nimstep::scene
