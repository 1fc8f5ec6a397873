#pragma once

#include <array>
#include <cstddef>

#include "core/base/geometry.hpp"

namespace nimstep::gl {

/// Each has a fragment shader of its own, since a software driver pays for every branch of a
/// shader at every pixel. `opaque` is `flat` without blending.
enum class Brush { opaque, flat, box, dashed_box, curve, wedge, glyph };

inline constexpr std::size_t brush_count = static_cast<std::size_t>(Brush::glyph) + 1;

using Vec4 = std::array<float, 4>;

/// One instance for shaders/quad.vert, in pixels from the viewport's top left. The brush's shader
/// says what `shape` and `detail` hold. Colours are premultiplied.
struct Quad {
    Rect area;
    Vec4 shape{};
    Vec4 detail{};
    Vec4 fill{};
    Vec4 edge{};
};

}  // namespace nimstep::gl
