#include "core/text/fonts.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/text/typefaces.hpp"
#include FT_ADVANCES_H
#include FT_OUTLINE_H

namespace nimstep::text {

namespace embedded {
extern const std::string_view font_sans, font_sans_bold, font_mono, font_mono_bold;
}

namespace {

/// FreeType measures in sixty-fourths of a pixel.
FT_F26Dot6 fixed_point(float pixels) { return std::lround(pixels * 64); }

}  // namespace

struct Fonts::Library {
    Typefaces typefaces;
    std::array<std::unordered_map<char32_t, float>, 4> advances;
};

std::string_view font_file(Face face) {
    const std::array files{embedded::font_sans, embedded::font_sans_bold, embedded::font_mono,
                           embedded::font_mono_bold};
    return files.at(static_cast<std::size_t>(face));
}

Fonts::Fonts() : library_(std::make_unique<Library>()) {}

Fonts::~Fonts() = default;

void Fonts::use_fallback(std::string file) {
    library_->advances = {};
    library_->typefaces.use_fallback(std::move(file));
}

bool Fonts::has_glyph(Face face, char32_t code_point) const {
    return FT_Get_Char_Index(library_->typefaces.font_for(face, code_point), code_point) != 0;
}

float Fonts::advance(Face face, char32_t code_point) const {
    auto& advances = library_->advances.at(static_cast<std::size_t>(face));
    const auto [entry, is_new] = advances.try_emplace(code_point);
    if (is_new) {
        FT_Face font = library_->typefaces.font_for(face, code_point);
        FT_Fixed units = 0;
        check_freetype(
            FT_Get_Advance(font, FT_Get_Char_Index(font, code_point), FT_LOAD_NO_SCALE, &units),
            "measure a glyph");
        entry->second = static_cast<float>(units) / static_cast<float>(font->units_per_EM);
    }
    return entry->second;
}

float Fonts::width(Face face, float size, std::string_view text) const {
    float total = 0;
    for (const char32_t code_point : code_points(text)) total += advance(face, code_point);
    return total * size;
}

GlyphBitmap Fonts::bitmap(Face face, char32_t code_point, float size, float shift) const {
    FT_Face font = library_->typefaces.font_for(face, code_point);
    check_freetype(FT_Set_Char_Size(font, 0, fixed_point(std::max(size, 1.0F)), 72, 72),
                   "scale a font");
    check_freetype(FT_Load_Char(font, code_point, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP),
                   "load a glyph");
    FT_Outline_Translate(&font->glyph->outline, fixed_point(shift), 0);
    check_freetype(FT_Render_Glyph(font->glyph, FT_RENDER_MODE_NORMAL), "draw a glyph");

    const FT_Bitmap& drawn = font->glyph->bitmap;
    GlyphBitmap glyph{.left = font->glyph->bitmap_left,
                      .top = -font->glyph->bitmap_top,
                      .width = static_cast<int>(drawn.width),
                      .height = static_cast<int>(drawn.rows)};
    for (std::ptrdiff_t row = 0; row < glyph.height; ++row) {
        const unsigned char* const pixels = drawn.buffer + row * drawn.pitch;
        glyph.coverage.insert(glyph.coverage.end(), pixels, pixels + glyph.width);
    }
    return glyph;
}

}  // namespace nimstep::text
