#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace nimstep::text {

enum class Face { sans, sans_bold, mono, mono_bold };

/// The bytes of an embedded font file. They last as long as the program.
std::string_view font_file(Face face);

/// A glyph's coverage, row by row from the top. `left` and `top` lead from the pen, which is on
/// the baseline, to the first pixel, with y downwards.
struct GlyphBitmap {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;
};

/// The embedded fonts. Text is set one glyph after another, unhinted and with no ligatures, so it
/// has the same shape at every scale. An object is for one thread.
class Fonts {
public:
    Fonts();
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// Takes the glyphs that the embedded fonts lack from this font file; empty for none. Throws
    /// BadInput if it is not a scalable font.
    void use_fallback(std::string file);

    bool has_glyph(Face face, char32_t code_point) const;

    /// How far the pen moves, at size 1.
    float advance(Face face, char32_t code_point) const;
    float width(Face face, float size, std::string_view text) const;

    /// The glyph at `size` pixels, with the pen `shift` (from 0 to 1) of a pixel to the right.
    GlyphBitmap bitmap(Face face, char32_t code_point, float size, float shift) const;

private:
    struct Library;
    std::unique_ptr<Library> library_;
};

}  // namespace nimstep::text
