#pragma once

#include "core/base/geometry.hpp"

namespace nimstep::gl {

/// A part of a framebuffer, in pixels from its top left.
struct Viewport {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Viewport&) const = default;
};

/// Where the canvas lies in a viewport: as large as fits, in the middle.
struct Placement {
    Point origin;  ///< In pixels from the viewport's top left.
    float scale = 1;

    Point operator()(Point point) const { return origin + point * scale; }
    Rect operator()(const Rect& rect) const {
        const Point corner = (*this)(Point{rect.x, rect.y});
        return {corner.x, corner.y, rect.w * scale, rect.h * scale};
    }
};

Placement letterbox(Viewport area);

/// The point of the canvas under a pixel of the framebuffer. It may lie outside the canvas.
Point to_canvas(Viewport area, Point pixel);

}  // namespace nimstep::gl
