#include "app/ui/widgets/lettering.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "core/scene/typeset.hpp"

namespace nimstep::ui {

float ControlFont::size() const {
    const auto [ascent, descent] = lettering->fonts().line_height(face);
    return height / (ascent + descent);
}

const text::ShapedLine& ControlFont::shape(std::string_view line) const {
    return lettering->fonts().shape(face, line);
}

Lettering::Lettering(const text::Fonts& fonts) : atlas_(fonts) {
    // The atlas has only coverage, and Dear ImGui multiplies by all four channels.
    constexpr std::array<GLint, 4> white{GL_ONE, GL_ONE, GL_ONE, GL_RED};
    glBindTexture(GL_TEXTURE_2D, atlas_.texture());
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, white.data());
}

void Lettering::begin_frame() {
    // The notes of the longest deck, at two widths.
    constexpr std::size_t most_paragraphs = 2048;
    if (paragraphs_.size() > most_paragraphs) paragraphs_.clear();
    const bool overflowed = atlas_.overflowed();
    if (overflowed) just_cleared_ ? atlas_.grow() : atlas_.clear();
    just_cleared_ = overflowed;
}

void Lettering::draw(const ControlFont& font, Point corner, ImU32 color, std::string_view line) {
    draw(
        font, corner, [color](std::size_t) { return color; }, line);
}

void Lettering::draw(const ControlFont& font, Point corner,
                     const std::function<ImU32(std::size_t)>& color_of, std::string_view line) {
    const float size = font.size();
    const Point origin{
        std::round(corner.x),
        std::floor(corner.y) + std::ceil(fonts().line_height(font.face).ascent * size)};
    const float side = static_cast<float>(atlas_.side());
    const ImTextureID texture = im_texture(atlas_.texture());
    for (const auto& [glyph, x, y, character] : font.shape(line).glyphs) {
        const auto [area, texel] = atlas_.place(glyph, size, origin + Point{x, y} * size);
        if (area.w == 0 || !ImGui::IsRectVisible({area.x, area.y}, {area.right(), area.bottom()}))
            continue;
        ImGui::GetWindowDrawList()->AddImage(
            texture, {area.x, area.y}, {area.right(), area.bottom()},
            {texel.x / side, texel.y / side},
            {(texel.x + area.w) / side, (texel.y + area.h) / side}, color_of(character));
    }
}

const std::vector<std::string>& Lettering::wrapped(const ControlFont& font, std::string_view text,
                                                   float width) {
    const auto [entry, is_new] =
        paragraphs_.try_emplace({std::string(text), font.face, width / font.size()});
    if (!is_new) return entry->second;
    for (const trace::Prose& line :
         scene::wrap({{std::string(text)}}, {font.face, font.size(), width}, fonts()))
        entry->second.push_back(trace::plain_text(line));
    return entry->second;
}

}  // namespace nimstep::ui
