#pragma once

#include <vector>

#include "core/scene/motion/transition.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::scene {

/// The picture at the start of each of a step's beats, and last the step's own.
std::vector<SceneTree> beat_pictures(const trace::Step& step, const View& view,
                                     const text::Fonts& fonts, const Prompt& prompt = {});

/// The way into a step from any picture: its words, the stage for its first beat, and its beats.
Transition step_transition(SceneTree from, const trace::Step& step, const View& view,
                           const text::Fonts& fonts, const Prompt& prompt = {});

/// The way for a jump, an edit or a question, which plays no acts. Between `unrelated` pictures
/// nothing is kept, so that no number is seen beside another's digits.
Transition plain_transition(SceneTree from, SceneTree to, bool unrelated = false);

}  // namespace nimstep::scene
