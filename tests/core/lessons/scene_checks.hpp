#pragma once

#include <string>
#include <vector>

#include "core/scene/scene.hpp"

namespace nimstep::test {

/// Everything that makes a picture unfit to show: a repeated key, a missing glyph, text that is
/// too small, off the canvas, over other text or half out of a box, or narration in small type.
std::vector<std::string> faults_in(const scene::Scene& scene, const text::Fonts& fonts);

/// The strings of the items whose keys start with `prefix`, run together.
std::string words_in(const scene::Scene& scene, std::string_view prefix = {});

const scene::Item* find_item(const scene::Scene& scene, std::string_view key);

/// The same things, each within a pixel of its place in the other.
bool look_alike(const scene::Scene& a, const scene::Scene& b);

}  // namespace nimstep::test
