#pragma once

#include <memory>
#include <vector>

#include "app/gl/viewport.hpp"
#include "core/scene/scene.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::gl {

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
