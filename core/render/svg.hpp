#pragma once

#include <string>
#include <string_view>

#include "core/scene/scene.hpp"
#include "core/text/fonts.hpp"

// Scenes as SVG that needs no fonts: each glyph is a path, defined once and used by its id.
namespace nimstep::render {

/// A whole file. The title and the description are for those who cannot see the picture.
std::string svg_file(const scene::Scene& scene, Size size, const text::Fonts& fonts,
                     std::string_view title, std::string_view description);

}  // namespace nimstep::render
