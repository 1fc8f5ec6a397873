#pragma once

// Private to this module, which alone sees FreeType and HarfBuzz.

#include <ft2build.h>
#include FT_FREETYPE_H

#include <hb.h>

#include <memory>

#include "core/text/glyphs.hpp"
#include "core/text/segments.hpp"

namespace nimstep::text {

using FreeType = std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)>;
FreeType start_freetype();

/// One font at one weight: HarfBuzz places its glyphs, and FreeType draws them.
class Typeface {
public:
    struct Source {
        std::string_view bytes;
        FontFile file;  ///< What owns the bytes, unless they are embedded.
        bool bold = false;

        int weight() const { return bold ? 600 : 400; }
    };

    /// `number` is what its glyphs call it. Throws BadInput unless it is a scalable font.
    Typeface(const FreeType& library, Source source, std::uint32_t number);

    const Source& source() const { return source_; }
    bool has_all(std::u32string_view characters) const;

    /// Adds a run of the text at the line's right end.
    void shape(std::u32string_view text, const Run& run, ShapedLine& line) const;

    LineHeight line_height() const;
    GlyphBitmap bitmap(std::uint32_t glyph, float size, float shift, float squeeze) const;
    std::string outline(std::uint32_t glyph) const;

private:
    void choose_weight(const FreeType& library) const;

    Source source_;
    std::uint32_t number_;
    std::unique_ptr<FT_FaceRec_, decltype(&FT_Done_Face)> face_{nullptr, FT_Done_Face};
    std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> font_{nullptr, hb_font_destroy};
};

}  // namespace nimstep::text
