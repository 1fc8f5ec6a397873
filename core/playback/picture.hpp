#pragma once

#include <optional>
#include <string>

#include "core/playback/state.hpp"
#include "core/scene/motion/transition.hpp"
#include "core/scene/scene.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::playback {

/// All that a picture of the stage is made from.
struct Shown {
    trace::Step step;
    scene::View view;
    scene::Prompt prompt;
    /// That of a web page, which sets the words and the buttons itself.
    std::optional<scene::CanvasShape> page_shape;

    scene::SceneTree picture(const text::Fonts& fonts) const;

    /// The way into it, with its acts.
    scene::Transition motion_from(scene::SceneTree start, const text::Fonts& fonts) const;
};

/// The state's step, with what Predict or Play adds to it. `pointed_at` is the move under the
/// mouse, which is previewed unless another has been typed.
Shown shown_in(const State& state, const std::optional<games::Move>& pointed_at = {});

/// The way into the state's step from the one before, or with none before, from its first beat.
scene::Transition motion_into(const State& state, const text::Fonts& fonts);

struct ClickResult {
    Command command;
    std::string tip;  ///< What the click would do, where the picture does not say.
};

/// What a click on the subject means in this state, if anything.
std::optional<ClickResult> click_result(const scene::Subject& subject, const State& state);

}  // namespace nimstep::playback
