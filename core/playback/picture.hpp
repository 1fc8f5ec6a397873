#pragma once

#include <optional>

#include "core/playback/state.hpp"
#include "core/scene/scene.hpp"

namespace nimstep::playback {

/// The state's step, with what Predict or Play adds to it. `pointed_at` is the move under the
/// mouse, which is previewed unless another has been typed.
scene::Scene picture(const State& state, const std::optional<games::Move>& pointed_at,
                     const text::Fonts& fonts);

/// The step as it stands under a question: without the stones marked to go or to come, which would
/// give the answer away.
trace::Step posed(trace::Step step);

}  // namespace nimstep::playback
