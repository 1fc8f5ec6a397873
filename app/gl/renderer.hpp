#pragma once

#include <memory>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/scene/scene.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::gl {

/// A part of a framebuffer, in pixels from its top left.
struct Viewport {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Viewport&) const = default;
};

/// Never less than one.
Viewport in_whole_pixels(const Rect& rect);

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

Placement letterbox(Viewport area, const Rect& canvas);

/// The point of the canvas under a pixel of the framebuffer. It may lie outside the canvas.
Point to_canvas(Viewport area, const Rect& canvas, Point pixel);

/// Draws scenes with OpenGL 3.3. The fonts, and the context that is current when it is made, must
/// outlive it.
class Renderer {
public:
    explicit Renderer(const text::Fonts& fonts);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Fills `area` of the bound framebuffer with the ground, and letterboxes the canvas in it.
    /// It sets all the state that it needs, and leaves the scissor test off.
    void draw(const scene::Scene& scene, Viewport area, int framebuffer_height);

    /// The same for a whole framebuffer that still holds the last picture: it draws only the parts
    /// that have changed, and returns them.
    std::vector<Viewport> redraw(const scene::Scene& scene, Size size);

private:
    struct Pipeline;
    std::unique_ptr<Pipeline> pipeline_;
};

}  // namespace nimstep::gl
