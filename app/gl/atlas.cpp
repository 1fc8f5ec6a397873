#include "app/gl/atlas.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"

namespace nimstep::gl {
using namespace text;
namespace {

/// Sizes, and the pen's place along the line, are rounded to this fraction of a pixel.
constexpr float grain = 0.25F;

float to_grain(float pixels) { return std::round(pixels / grain) * grain; }

/// How many widths a letter has as it turns over.
constexpr float squeezes = 31;

/// A font has at most 2^16 glyphs.
std::uint64_t key_of(Glyph glyph, float size, float shift, float squeeze_step) {
    return static_cast<std::uint64_t>(size / grain) << 44U |
           static_cast<std::uint64_t>(shift / grain) << 40U |
           static_cast<std::uint64_t>(squeeze_step) << 32U | std::uint64_t{glyph.font} << 16U |
           glyph.index;
}

}  // namespace

Atlas::Atlas(const Fonts& fonts) : fonts_(&fonts) { allocate(); }

PlacedGlyph Atlas::place(Glyph glyph, float size, Point pen, float squeeze) {
    const float rounded_size = to_grain(size);
    const float x = to_grain(pen.x);
    const float shift = x - std::floor(x);

    const float squeeze_step = std::round(squeeze * squeezes);
    const std::uint64_t key = key_of(glyph, rounded_size, shift, squeeze_step);
    auto entry = glyphs_.find(key);
    if (entry == glyphs_.end()) {
        const GlyphBitmap bitmap =
            fonts_->bitmap(glyph, rounded_size, shift, squeeze_step / squeezes);
        entry = glyphs_.emplace(key, store(bitmap)).first;
    }

    // A baseline between two rows of pixels would blur every horizontal stroke.
    PlacedGlyph placed = entry->second;
    placed.area.x += std::floor(x);
    placed.area.y += std::round(pen.y);
    return placed;
}

void Atlas::clear() {
    glyphs_.clear();
    shelf_ = {};
    overflowed_ = false;
}

void Atlas::grow() {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (side_ * 2 > limit)
        throw Failure("the text does not fit this OpenGL driver's textures; use a smaller size");
    side_ *= 2;
    allocate();
    clear();
}

PlacedGlyph Atlas::store(const GlyphBitmap& bitmap) {
    if (bitmap.coverage.empty()) return {};
    if (shelf_.width + bitmap.width > side_) shelf_ = {.top = shelf_.top + shelf_.height};
    if (bitmap.width > side_ || shelf_.top + bitmap.height > side_) {
        overflowed_ = true;
        return {};
    }

    glBindTexture(GL_TEXTURE_2D, texture());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf_.width, shelf_.top, bitmap.width, bitmap.height, GL_RED,
                    GL_UNSIGNED_BYTE, bitmap.coverage.data());
    const Point texel{static_cast<float>(shelf_.width), static_cast<float>(shelf_.top)};
    shelf_.width += bitmap.width;
    shelf_.height = std::max(shelf_.height, bitmap.height);
    return {{static_cast<float>(bitmap.left), static_cast<float>(bitmap.top),
             static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)},
            texel};
}

void Atlas::allocate() const {
    glBindTexture(GL_TEXTURE_2D, texture());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side_, side_, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

}  // namespace nimstep::gl
