#pragma once

#include <optional>
#include <string>

#include "core/playback/state.hpp"
#include "core/scene/subject.hpp"

namespace nimstep::playback {

struct ClickResult {
    Command command;
    std::string tip;  ///< What the click would do, where the picture does not say.
};

/// What a click on the subject means in this state, if anything.
std::optional<ClickResult> click_result(const scene::Subject& subject, const State& state);

}  // namespace nimstep::playback
