#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/playback/state.hpp"
#include "core/scene/layout.hpp"
#include "core/scene/scene.hpp"

namespace nimstep::playback {

/// The state's step, with what Predict or Play adds to it. `pointed_at` is the move under the
/// mouse, which is previewed unless another has been typed.
scene::Scene picture(const State& state, const std::optional<games::Move>& pointed_at,
                     const text::Fonts& fonts);

/// The step as it stands under a question: without the stones marked to go or to come, which would
/// give the answer away.
trace::Step posed(trace::Step step);

/// What the activity adds to the picture of a step, and the command that each button carries.
struct StagePrompt {
    scene::Prompt shown;
    std::map<std::string, Command> buttons;
};

StagePrompt prompt_of(const State& state);

struct ClickResult {
    Command command;
    std::string tip;  ///< What the click would do, where the picture does not say.
};

/// What a click on the subject means in this state, if anything.
std::optional<ClickResult> click_result(const scene::Subject& subject, const State& state);

}  // namespace nimstep::playback
