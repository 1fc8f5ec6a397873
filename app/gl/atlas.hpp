#pragma once

#include <cstdint>
#include <unordered_map>

#include "app/gl/object.hpp"
#include "core/base/geometry.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::gl {

/// Whole pixels of the output, and the top left of the same pixels in the atlas.
struct PlacedGlyph {
    Rect area;
    Point texel;
};

/// A texture of glyphs, each rasterised on first use at the size at which it is shown.
class Atlas {
public:
    explicit Atlas(const text::Fonts& fonts);

    const text::Fonts& fonts() const { return *fonts_; }
    int side() const { return side_; }
    GLuint texture() const { return texture_.id(); }

    /// The size and the pen are in pixels. A glyph for which there is no room comes back empty.
    PlacedGlyph place(text::Glyph glyph, float size, Point pen, float squeeze = 1);

    /// Whether a glyph has found no room since the last `clear` or `grow`.
    bool overflowed() const { return overflowed_; }

    /// Forgets every glyph, such as those of an earlier window size.
    void clear();

    /// Clears it and doubles its side. Throws Failure at the driver's limit.
    void grow();

private:
    PlacedGlyph store(const text::GlyphBitmap& bitmap);
    void allocate() const;

    const text::Fonts* fonts_;
    GlObject texture_ = GlObject::texture();
    std::unordered_map<std::uint64_t, PlacedGlyph> glyphs_;  ///< With the pen at the origin.
    int side_ = 1024;

    /// Glyphs stand left to right on shelves, and only the lowest shelf takes more.
    struct Shelf {
        int top = 0;
        int width = 0;
        int height = 0;
    } shelf_;
    bool overflowed_ = false;
};

}  // namespace nimstep::gl
