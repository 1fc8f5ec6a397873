#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "app/gl/renderer.hpp"
#include "core/base/bitmap.hpp"

namespace nimstep::gl {

/// Each has a fragment shader of its own, since a software driver pays for every branch of a
/// shader at every pixel. `opaque` is `flat` without blending.
enum class Brush { opaque, flat, box, dashed_box, curve, wedge, glyph, image };

inline constexpr std::size_t brush_count = static_cast<std::size_t>(Brush::image) + 1;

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

/// Quads that are drawn with one call.
struct Batch {
    Brush brush;
    Rect hull;
    std::vector<Quad> quads;
    SharedBitmap image;  ///< For that brush.
};

/// Gathers quads into few batches, without changing which of two overlapping ones is in front.
class DrawList {
public:
    void add(Brush brush, const Quad& quad, const SharedBitmap& image = {});

    std::span<const Batch> batches() const { return batches_; }

private:
    std::vector<Batch> batches_;
};

/// Finds the parts of a picture that need drawing again, by keeping for each tile a digest of the
/// quads that touch it, in their order.
class Damage {
public:
    /// Where this list differs from the last one; at first, everywhere. The parts do not overlap,
    /// and each starts on an even row and column.
    std::vector<Viewport> update(const DrawList& list, Size size);

private:
    Size size_;
    std::vector<std::size_t> digests_;
};

}  // namespace nimstep::gl
