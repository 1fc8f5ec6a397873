#pragma once

#include <set>
#include <string>

#include "core/scene/tree.hpp"
#include "core/text/fonts.hpp"
#include "core/trace/step.hpp"

namespace nimstep::test {

/// What is wrong with the way from a picture into a step, sampled through each of its legs.
std::set<std::string> faults_in_motion(const scene::SceneTree& from, const trace::Step& step,
                                       const text::Fonts& fonts, const scene::View& view = {});

}  // namespace nimstep::test
