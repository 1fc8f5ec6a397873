#pragma once

#include "core/scene/motion/transition.hpp"
#include "core/trace/beat.hpp"

namespace nimstep::scene {

/// The keys that the act names and that these pictures, from before and after its beat, lack.
trace::Keys missing_from(const trace::Act& act, const SceneTree& before, const SceneTree& after);

/// A beat as tracks. An act on something that is folded out of view is left out.
Leg play_beat(const trace::Beat& beat, const SceneTree& before, const SceneTree& after,
              const Theme& colors);

}  // namespace nimstep::scene
