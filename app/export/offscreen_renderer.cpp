#include "app/export/offscreen_renderer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "app/gl/context.hpp"
#include "app/gl/object.hpp"

namespace nimstep::exporting {
using namespace gl;
namespace {

Size checked(Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > longest_side) {
        throw BadInput("a picture cannot be {}x{}; each side must be from 1 to {} pixels",
                       size.width, size.height, longest_side);
    }
    return size;
}

/// A viewport past the driver's limit would be cut down without a word.
bool driver_can_draw(Size size) {
    GLint side = 0;
    std::array<GLint, 2> viewport{};
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &side);
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    return size.width <= std::min(side, viewport[0]) && size.height <= std::min(side, viewport[1]);
}

Failure too_large(Size size) {
    return Failure("this OpenGL driver cannot draw {}x{} pixels; use a smaller size", size.width,
                   size.height);
}

/// OpenGL's first row is the bottom one. Bands are small enough to be turned over in the cache.
void read_back(Viewport part, Image& image) {
    constexpr int band = 32;
    const std::ptrdiff_t stride = std::ptrdiff_t{4} * part.width;
    std::vector<std::uint8_t> rows(stride * band);
    for (int top = part.y; top < part.y + part.height; top += band) {
        const int bottom = std::min(top + band, part.y + part.height);
        glReadPixels(part.x, image.size.height - bottom, part.width, bottom - top, GL_RGBA,
                     GL_UNSIGNED_BYTE, rows.data());
        for (std::ptrdiff_t y = top; y < bottom; ++y) {
            std::copy_n(rows.begin() + (bottom - 1 - y) * stride, stride,
                        image.pixels.begin() + 4 * (y * image.size.width + part.x));
        }
    }
}

/// Colours are drawn multiplied by their opacity, and files hold them without.
void straighten(Viewport part, Image& image) {
    for (std::ptrdiff_t y = part.y; y < part.y + part.height; ++y) {
        std::uint8_t* pixel = image.pixels.data() + 4 * (y * image.size.width + part.x);
        for (int x = 0; x < part.width; ++x, pixel += 4) {
            const int opacity = pixel[3];
            for (int i = 0; i < 3 && opacity != 0 && opacity != 255; ++i)
                pixel[i] = static_cast<std::uint8_t>(
                    std::min(255, (pixel[i] * 255 + opacity / 2) / opacity));
        }
    }
}

void make_room(Image& image, Size size) {
    image.size = size;
    image.pixels.resize(std::size_t{4} * size.width * size.height);
}

}  // namespace

struct OffscreenRenderer::Target {
    Size size;
    platform::OffscreenContext context{wants_debug_output(), load_opengl};
    GlObject film = GlObject::renderbuffer();
    GlObject framebuffer = GlObject::framebuffer();
    Renderer renderer;

    Target(const text::Fonts& fonts, Size film_size) : size(film_size), renderer(fonts) {
        if (!driver_can_draw(size)) throw too_large(size);
        glBindRenderbuffer(GL_RENDERBUFFER, film.id());
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, film.id());
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            throw too_large(size);
    }
};

OffscreenRenderer::OffscreenRenderer(const text::Fonts& fonts, Size size, Ground ground)
    : ground_(ground), target_(std::make_unique<Target>(fonts, checked(size))) {}

// Another renderer's context may be current, where the same numbers name that renderer's objects.
OffscreenRenderer::~OffscreenRenderer() { target_->context.try_make_current(); }

const scene::Scene& OffscreenRenderer::as_drawn(const scene::Scene& scene) {
    if (ground_ == Ground::solid) return scene;
    groundless_ = scene;
    groundless_.ground = {};
    return groundless_;
}

void OffscreenRenderer::read(Viewport part, Image& image) const {
    read_back(part, image);
    if (ground_ == Ground::none) straighten(part, image);
}

Image OffscreenRenderer::render(const scene::Scene& scene) {
    Image image;
    render(scene, image);
    return image;
}

void OffscreenRenderer::render(const scene::Scene& scene, Image& image) {
    const auto [width, height] = target_->size;
    target_->context.make_current();
    target_->renderer.draw(as_drawn(scene), {0, 0, width, height}, height);
    make_room(image, target_->size);
    read({0, 0, width, height}, image);
}

std::vector<Viewport> OffscreenRenderer::rerender(const scene::Scene& scene, Image& image) {
    target_->context.make_current();
    std::vector<Viewport> parts = target_->renderer.redraw(as_drawn(scene), target_->size);
    make_room(image, target_->size);
    for (const Viewport part : parts) read(part, image);
    return parts;
}

}  // namespace nimstep::exporting
