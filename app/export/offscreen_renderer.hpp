#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "app/gl/renderer.hpp"
#include "core/base/geometry.hpp"
#include "core/scene/scene.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::exporting {

/// Row by row from the top, with four bytes a pixel: red, green, blue and straight opacity.
struct Image {
    Size size;
    std::vector<std::uint8_t> pixels;

    bool operator==(const Image&) const = default;
};

enum class Ground { solid, none };

/// Draws scenes into memory, with an OpenGL context of its own and no display. It is for one
/// thread, on which no window's context is current.
class OffscreenRenderer {
public:
    /// Throws BadInput for a side outside 1 to `longest_side`. The fonts must outlive it.
    OffscreenRenderer(const text::Fonts& fonts, Size size, Ground ground = Ground::solid);
    ~OffscreenRenderer();
    OffscreenRenderer(const OffscreenRenderer&) = delete;
    OffscreenRenderer& operator=(const OffscreenRenderer&) = delete;

    Image render(const scene::Scene& scene);

    /// Reuses the image's memory, for a run of frames.
    void render(const scene::Scene& scene, Image& image);

    /// Brings up to date the image that the last call was given, and says which parts changed.
    std::vector<gl::Viewport> rerender(const scene::Scene& scene, Image& image);

private:
    struct Target;

    const scene::Scene& as_drawn(const scene::Scene& scene);
    void read(gl::Viewport part, Image& image) const;

    Ground ground_;
    scene::Scene groundless_;
    std::unique_ptr<Target> target_;
};

}  // namespace nimstep::exporting
