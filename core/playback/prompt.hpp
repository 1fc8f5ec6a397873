#pragma once

#include <map>
#include <string>

#include "core/playback/state.hpp"
#include "core/scene/prompt.hpp"

namespace nimstep::playback {

/// What the activity adds to the picture of a step, and the command that each button carries.
struct StagePrompt {
    scene::Prompt shown;
    std::map<std::string, Command> buttons;
};

StagePrompt prompt_of(const State& state);

}  // namespace nimstep::playback
