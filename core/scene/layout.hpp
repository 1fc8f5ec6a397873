#pragma once

#include "core/scene/prompt.hpp"
#include "core/scene/scene.hpp"
#include "core/scene/view.hpp"
#include "core/text/fonts.hpp"
#include "core/trace/step.hpp"

namespace nimstep::scene {

/// The whole picture of a step: title, panels and narration.
Scene layout(const trace::Step& step, const View& view, const text::Fonts& fonts,
             const Prompt& prompt = {});

}  // namespace nimstep::scene
