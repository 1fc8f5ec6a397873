#include "core/text/typeface.hpp"

#include <hb-ft.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/base/error.hpp"
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H

namespace nimstep::text {

namespace {

void check_freetype(FT_Error error, std::string_view action) {
    if (error != 0) throw Failure("FreeType could not {} (error {})", action, error);
}

/// FreeType measures in sixty-fourths of a pixel.
FT_F26Dot6 fixed_point(float pixels) { return std::lround(pixels * 64); }

struct Pen {
    float scale = 1;
    std::string path;

    long scaled(FT_Pos units) const { return std::lround(static_cast<float>(units) * scale); }
};

/// FreeType passes a segment's points, and then the pen.
int draw(void* user, char verb, std::initializer_list<const FT_Vector*> points) {
    Pen& pen = *static_cast<Pen*>(user);
    for (const FT_Vector* const point : points) {
        pen.path += fmt::format("{}{} {}", std::exchange(verb, ' '), pen.scaled(point->x),
                                pen.scaled(-point->y));
    }
    return 0;
}

using At = const FT_Vector*;

constexpr FT_Outline_Funcs path_segments{
    .move_to = [](At to, void* pen) { return draw(pen, 'M', {to}); },
    .line_to = [](At to, void* pen) { return draw(pen, 'L', {to}); },
    .conic_to =
        [](At a, At to, void* pen) {
            return draw(pen, 'Q', {a, to});
        },
    .cubic_to =
        [](At a, At b, At to, void* pen) {
            return draw(pen, 'C', {a, b, to});
        },
    .shift = 0,
    .delta = 0};

/// The embedded fonts would make an arrow of "->" and one sign of "!=", which code must not have.
constexpr std::array<hb_feature_t, 2> as_typed{
    {{HB_TAG('c', 'a', 'l', 't'), 0, 0, HB_FEATURE_GLOBAL_END},
     {HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END}}};

}  // namespace

FreeType start_freetype() {
    FT_Library library = nullptr;
    check_freetype(FT_Init_FreeType(&library), "start");
    return {library, FT_Done_FreeType};
}

Typeface::Typeface(const FreeType& library, Source source, std::uint32_t number)
    : source_(std::move(source)), number_(number) {
    FT_Face face = nullptr;
    FT_New_Memory_Face(library.get(), reinterpret_cast<const FT_Byte*>(source_.bytes.data()),
                       static_cast<FT_Long>(source_.bytes.size()), source_.file.index, &face);
    face_.reset(face);
    if (!face || !FT_IS_SCALABLE(face) || !FT_IS_SFNT(face))
        throw BadInput("that is not a TrueType or OpenType font with outlines");
    hb_face_t* const tables = hb_ft_face_create(face, nullptr);
    font_.reset(hb_font_create(tables));
    hb_face_destroy(tables);
    choose_weight(library);
}

/// A variable font opens at its default, which is often its thinnest.
void Typeface::choose_weight(const FreeType& library) const {
    constexpr hb_tag_t axis = HB_TAG('w', 'g', 'h', 't');
    constexpr FT_Fixed one = 0x10000;
    const int weight = source_.weight();
    FT_MM_Var* design = nullptr;
    if (FT_Get_MM_Var(face_.get(), &design) != 0) return;
    std::vector<FT_Fixed> place;
    for (const FT_Var_Axis& each : std::span(design->axis, design->num_axis))
        place.push_back(each.tag == axis
                            ? std::max(each.minimum, std::min(weight * one, each.maximum))
                            : each.def);
    FT_Done_MM_Var(library.get(), design);
    FT_Set_Var_Design_Coordinates(face_.get(), static_cast<FT_UInt>(place.size()), place.data());
    const hb_variation_t variation{axis, static_cast<float>(weight)};
    hb_font_set_variations(font_.get(), &variation, 1);
}

bool Typeface::has_all(std::u32string_view characters) const {
    return std::ranges::all_of(characters, [&](char32_t character) {
        return FT_Get_Char_Index(face_.get(), character) != 0 || is_invisible(character);
    });
}

void Typeface::shape(std::u32string_view text, const Run& run, ShapedLine& line) const {
    const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> owner(hb_buffer_create(),
                                                                           hb_buffer_destroy);
    hb_buffer_t* const buffer = owner.get();
    hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(text.data()),
                        static_cast<int>(text.size()), static_cast<unsigned>(run.first),
                        static_cast<int>(run.size));
    hb_buffer_set_direction(buffer, run.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(
        buffer, hb_script_from_string(run.script.data(), static_cast<int>(run.script.size())));
    hb_shape(font_.get(), buffer, as_typed.data(),
             source_.file.bytes ? 0 : unsigned{as_typed.size()});

    unsigned count = 0;
    const hb_glyph_info_t* const glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* const places = hb_buffer_get_glyph_positions(buffer, nullptr);
    const auto in_ems = [&](hb_position_t units) {
        return static_cast<float>(units) / face_->units_per_EM;
    };
    for (unsigned i = 0; i < count; ++i) {
        line.glyphs.push_back({{number_, glyphs[i].codepoint},
                               line.width + in_ems(places[i].x_offset),
                               -in_ems(places[i].y_offset),
                               glyphs[i].cluster});
        if (glyphs[i].codepoint == 0 && !line.missing) line.missing = text[glyphs[i].cluster];
        ShapedLine::Extent& extent = line.characters[glyphs[i].cluster];
        if (extent.width == 0) extent = {line.width, 0, run.right_to_left};
        extent.width += in_ems(places[i].x_advance);
        line.width += in_ems(places[i].x_advance);
    }
}

LineHeight Typeface::line_height() const {
    const float em = face_->units_per_EM;
    return {face_->ascender / em, -face_->descender / em};
}

GlyphBitmap Typeface::bitmap(std::uint32_t glyph, float size, float shift, float squeeze) const {
    FT_Face font = face_.get();
    check_freetype(FT_Set_Char_Size(font, fixed_point(std::max(size * squeeze, 1.0F)),
                                    fixed_point(std::max(size, 1.0F)), 72, 72),
                   "scale a font");
    check_freetype(FT_Load_Glyph(font, glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP),
                   "load a glyph");
    FT_Outline_Translate(&font->glyph->outline, fixed_point(shift), 0);
    check_freetype(FT_Render_Glyph(font->glyph, FT_RENDER_MODE_NORMAL), "draw a glyph");

    const FT_Bitmap& drawn = font->glyph->bitmap;
    GlyphBitmap bitmap{.left = font->glyph->bitmap_left,
                       .top = -font->glyph->bitmap_top,
                       .width = static_cast<int>(drawn.width),
                       .height = static_cast<int>(drawn.rows)};
    for (std::ptrdiff_t row = 0; row < bitmap.height; ++row) {
        const unsigned char* const pixels = drawn.buffer + row * drawn.pitch;
        bitmap.coverage.insert(bitmap.coverage.end(), pixels, pixels + bitmap.width);
    }
    return bitmap;
}

std::string Typeface::outline(std::uint32_t glyph) const {
    check_freetype(FT_Load_Glyph(face_.get(), glyph, FT_LOAD_NO_SCALE), "load a glyph");
    Pen pen{.scale = outline_size / static_cast<float>(face_->units_per_EM)};
    check_freetype(FT_Outline_Decompose(&face_->glyph->outline, &path_segments, &pen),
                   "trace a glyph");
    return std::move(pen.path);
}

}  // namespace nimstep::text
