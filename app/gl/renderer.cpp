#include "app/gl/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "app/gl/image_textures.hpp"
#include "app/gl/programs.hpp"
#include "app/gl/tessellate.hpp"

namespace nimstep::gl {

Viewport in_whole_pixels(const Rect& rect) {
    const auto whole = [](float value) { return std::max(1, static_cast<int>(value)); };
    return {static_cast<int>(rect.x), static_cast<int>(rect.y), whole(rect.w), whole(rect.h)};
}

Placement letterbox(Viewport area, const Rect& canvas) {
    // A minimised window has no pixels, and a scale of 0 has no inverse.
    const auto width = static_cast<float>(std::max(area.width, 1));
    const auto height = static_cast<float>(std::max(area.height, 1));
    const float scale = std::min(width / canvas.w, height / canvas.h);
    return {
        {std::round((width - canvas.w * scale) / 2), std::round((height - canvas.h * scale) / 2)},
        scale};
}

Point to_canvas(Viewport area, const Rect& canvas, Point pixel) {
    const Placement place = letterbox(area, canvas);
    const Point corner{static_cast<float>(area.x), static_cast<float>(area.y)};
    return (pixel - corner - place.origin) * (1 / place.scale);
}

namespace {

/// Every field of a Quad is one vec4 attribute, in order.
void describe_quads() {
    for (GLuint field = 0; field < sizeof(Quad) / sizeof(Vec4); ++field) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        const auto* const offset = reinterpret_cast<const void*>(field * sizeof(Vec4));
        glEnableVertexAttribArray(field);
        glVertexAttribPointer(field, 4, GL_FLOAT, GL_FALSE, sizeof(Quad), offset);
        glVertexAttribDivisor(field, 1);
    }
}

Batch within(const Batch& batch, Viewport part) {
    const Rect area{static_cast<float>(part.x), static_cast<float>(part.y),
                    static_cast<float>(part.width), static_cast<float>(part.height)};
    Batch result{batch.brush, area, {}, batch.image};
    std::ranges::copy_if(batch.quads, std::back_inserter(result.quads),
                         [&](const Quad& quad) { return quad.area.overlaps(area); });
    return result;
}

}  // namespace

struct Renderer::Pipeline {
    Atlas atlas;
    ImageTextures images;
    Programs programs;
    Damage damage;
    GlObject vertex_array = GlObject::vertex_array();
    GlObject quads = GlObject::buffer();

    explicit Pipeline(const text::Fonts& fonts) : atlas(fonts) {
        glBindVertexArray(vertex_array.id());
        glBindBuffer(GL_ARRAY_BUFFER, quads.id());
        describe_quads();
    }

    /// An overflow is most often from glyphs of earlier frames, so growing is the second resort.
    DrawList tessellate_whole(const scene::Scene& scene, Viewport area) {
        DrawList list = tessellate(scene, area, atlas);
        if (atlas.overflowed()) {
            damage = {};  // The same quad may now show another glyph.
            atlas.clear();
            list = tessellate(scene, area, atlas);
        }
        while (atlas.overflowed()) {
            atlas.grow();
            list = tessellate(scene, area, atlas);
        }
        return list;
    }

    void bind(Viewport area, int framebuffer_height) const {
        glViewport(area.x, framebuffer_height - area.y - area.height, area.width, area.height);
        for (const GLenum test : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE})
            glDisable(test);
        // It starts on, and would let a driver speckle flat colours.
        glDisable(GL_DITHER);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glBindVertexArray(vertex_array.id());
        glBindBuffer(GL_ARRAY_BUFFER, quads.id());
        glActiveTexture(GL_TEXTURE0);
    }

    void draw(const Batch& batch, Viewport area) {
        const GLuint program = programs.of(batch.brush);
        glUseProgram(program);
        batch.image ? images.bind(batch.image) : glBindTexture(GL_TEXTURE_2D, atlas.texture());
        glUniform2f(glGetUniformLocation(program, "viewport_size"), static_cast<float>(area.width),
                    static_cast<float>(area.height));
        (batch.brush == Brush::opaque ? glDisable : glEnable)(GL_BLEND);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(batch.quads.size() * sizeof(Quad)),
                     batch.quads.data(), GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.quads.size()));
    }
};

Renderer::Renderer(const text::Fonts& fonts) : pipeline_(std::make_unique<Pipeline>(fonts)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const scene::Scene& scene, Viewport area, int framebuffer_height) {
    if (area.width <= 0 || area.height <= 0) return;
    const DrawList list = pipeline_->tessellate_whole(scene, area);
    pipeline_->damage = {};
    pipeline_->bind(area, framebuffer_height);
    for (const Batch& batch : list.batches()) pipeline_->draw(batch, area);
}

std::vector<Viewport> Renderer::redraw(const scene::Scene& scene, Size size) {
    const Viewport area{0, 0, size.width, size.height};
    const DrawList list = pipeline_->tessellate_whole(scene, area);
    std::vector<Viewport> parts = pipeline_->damage.update(list, size);
    pipeline_->bind(area, size.height);
    glEnable(GL_SCISSOR_TEST);
    for (const Batch& batch : list.batches()) {
        for (const Viewport part : parts) {
            const Batch visible = within(batch, part);
            if (visible.quads.empty()) continue;
            glScissor(part.x, size.height - part.y - part.height, part.width, part.height);
            pipeline_->draw(visible, area);
        }
    }
    glDisable(GL_SCISSOR_TEST);
    return parts;
}

}  // namespace nimstep::gl
