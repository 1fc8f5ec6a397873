#include "app/gl/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace nimstep::gl {

Placement letterbox(Viewport area) {
    // A minimised window has no pixels, and a scale of 0 has no inverse.
    const auto width = static_cast<float>(std::max(area.width, 1));
    const auto height = static_cast<float>(std::max(area.height, 1));
    const float scale = std::min(width / canvas.w, height / canvas.h);
    return {
        {std::round((width - canvas.w * scale) / 2), std::round((height - canvas.h * scale) / 2)},
        scale};
}

Point to_canvas(Viewport area, Point pixel) {
    const Placement place = letterbox(area);
    const Point corner{static_cast<float>(area.x), static_cast<float>(area.y)};
    return (pixel - corner - place.origin) * (1 / place.scale);
}

}  // namespace nimstep::gl
