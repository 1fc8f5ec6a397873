#pragma once

#include "core/base/geometry.hpp"
#include "core/base/names.hpp"

namespace nimstep::scene {

enum class CanvasShape { wide, square, tall };
inline constexpr Names<CanvasShape, 3> layout_names{"layout", {"wide", "square", "tall"}};

inline constexpr Rect wide_canvas{0, 0, 1920, 1080};

/// What a scene is laid out on, whatever size it is drawn at, and how that is shared out. The
/// three have one area, so what fits on one has room on the others.
struct Canvas {
    Rect whole;
    float margin = 0;        ///< At each side.
    float title_strip = 0;   ///< At the top.
    float footer_strip = 0;  ///< For the words.

    Rect stage() const {
        return {margin, title_strip, whole.w - 2 * margin, whole.h - title_strip - footer_strip};
    }
};

constexpr Canvas canvas_of(CanvasShape shape) {
    switch (shape) {
        case CanvasShape::square: return {{0, 0, 1440, 1440}, 32, 124, 300};
        case CanvasShape::tall: return {{0, 0, 1080, 1920}, 24, 180, 380};
        case CanvasShape::wide: break;
    }
    return {wide_canvas, 64, 128, 206};
}

/// The one that leaves the least of such a picture empty.
constexpr CanvasShape nearest_shape(Size size) {
    if (3 * size.width >= 4 * size.height) return CanvasShape::wide;
    return 4 * size.width <= 3 * size.height ? CanvasShape::tall : CanvasShape::square;
}

/// The size of that shape whose shorter side is so many pixels.
constexpr Size size_of(CanvasShape shape, int shorter_side) {
    const int longer = shape == CanvasShape::square ? shorter_side : shorter_side * 16 / 9;
    return shape == CanvasShape::tall ? Size{shorter_side, longer} : Size{longer, shorter_side};
}

}  // namespace nimstep::scene
