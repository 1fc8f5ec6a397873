#pragma once

#include "app/gl/atlas.hpp"
#include "app/gl/draw_list.hpp"
#include "app/gl/renderer.hpp"
#include "core/scene/scene.hpp"

namespace nimstep::gl {

/// The quads that paint the ground and every visible item. Its glyphs are put in the atlas, and
/// some are missing if that overflows.
DrawList tessellate(const scene::Scene& scene, Viewport area, Atlas& atlas);

}  // namespace nimstep::gl
