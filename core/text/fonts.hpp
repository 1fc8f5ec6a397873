#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/text/glyphs.hpp"

namespace nimstep::text {

/// The bytes of an embedded font file. They last as long as the program.
std::string_view font_file(Face face);

/// Sets text in any script. A letter comes from the face that is asked for, or else a deck's font,
/// the other embedded family, or the system's fonts. Nothing is hinted, so text has the same shape
/// at every scale. An object is for one thread.
class Fonts {
public:
    explicit Fonts(FontFinder system_fonts = {}, std::string_view deck_font = {},
                   const OwnFaces& faces = {});
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// The bytes of a font file; empty for none. Throws BadInput if it is not a scalable font.
    void use_deck_font(std::string_view file);

    /// Each that is given takes the place of an embedded face, which still supplies the letters
    /// that it lacks. Throws BadInput unless they are scalable fonts.
    void use_own_faces(const OwnFaces& faces);

    /// The result holds until the next call.
    const ShapedLine& shape(Face face, std::string_view line) const;
    float width(Face face, float size, std::string_view line) const {
        return shape(face, line).width * size;
    }
    LineHeight line_height(Face face) const;

    /// The glyph at `size` pixels, with the pen `shift` (from 0 to 1) of a pixel to the right,
    /// and `squeeze` of its usual width.
    GlyphBitmap bitmap(Glyph glyph, float size, float shift, float squeeze = 1) const;

    /// SVG path data, from the pen with y downwards; empty for a space.
    std::string outline(Glyph glyph) const;

    /// Of a glyph's font. Its bytes last until the deck's font is changed.
    FontSource source(std::uint32_t font) const;

private:
    class Library;
    std::unique_ptr<Library> library_;
};

}  // namespace nimstep::text
