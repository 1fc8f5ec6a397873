#include "core/text/outlines.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "core/text/typefaces.hpp"
#include FT_OUTLINE_H

namespace nimstep::text {
namespace {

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

constexpr FT_Outline_Funcs segments{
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

}  // namespace

Outlines::Outlines(std::string fallback) : typefaces_(std::make_unique<Typefaces>()) {
    typefaces_->use_fallback(std::move(fallback));
}

Outlines::~Outlines() = default;

GlyphOutline Outlines::of(Face face, char32_t code_point) const {
    FT_Face font = typefaces_->font_for(face, code_point);
    check_freetype(FT_Load_Char(font, code_point, FT_LOAD_NO_SCALE), "load a glyph");
    Pen pen{.scale = outline_size / static_cast<float>(font->units_per_EM)};
    check_freetype(FT_Outline_Decompose(&font->glyph->outline, &segments, &pen), "trace a glyph");
    return {std::move(pen.path), static_cast<float>(font->glyph->advance.x) * pen.scale};
}

}  // namespace nimstep::text
