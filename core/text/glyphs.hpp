#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimstep::text {

enum class Face { sans, sans_bold, mono, mono_bold };

struct FontFile {
    std::shared_ptr<const std::string> bytes;
    int index = 0;  ///< Of the font, in a collection.

    bool operator==(const FontFile&) const = default;
};

/// By `Face`. One with no bytes is left as it is embedded.
using OwnFaces = std::array<FontFile, 4>;

/// Finds an installed font that has all these characters. It gives the same bytes for one file.
using FontFinder =
    std::function<std::optional<FontFile>(std::u32string_view characters, bool bold)>;

/// What a library needs to open a font again, as the layout has it.
struct FontSource {
    std::string_view bytes;
    int index = 0;
    int weight = 0;  ///< For a variable font.
};

/// One shape of one font. It means the same for as long as its `Fonts` live.
struct Glyph {
    std::uint32_t font = 0;
    std::uint32_t index = 0;

    auto operator<=>(const Glyph&) const = default;
};

/// A line of text at size 1, from the left end of its baseline, with y downwards.
struct ShapedLine {
    struct Placed {
        Glyph glyph;
        float x = 0;
        float y = 0;
        std::size_t character = 0;  ///< The first of those that it draws.
    };

    /// Where a character lies. Of several that make one shape, the first has all the width.
    struct Extent {
        float left = 0;
        float width = 0;
        bool right_to_left = false;
    };

    std::vector<Placed> glyphs;
    std::vector<Extent> characters;  ///< In the order of the text.
    float width = 0;
    std::optional<char32_t> missing;  ///< A character that no font has, and so is drawn as a box.

    /// The far side of the last shape before that character.
    float caret_before(std::size_t character) const {
        if (characters.empty()) return 0;
        while (character > 0 && characters[character - 1].width == 0) --character;
        const Extent& last = characters[character == 0 ? 0 : character - 1];
        return last.left + (last.right_to_left == (character == 0) ? last.width : 0);
    }
};

/// A glyph's coverage, row by row from the top. `left` and `top` lead from the pen, which is on
/// the baseline, to the first pixel, with y downwards.
struct GlyphBitmap {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;
};

/// The font size at which outlines are given.
inline constexpr int outline_size = 2048;

/// Above and below the baseline, at size 1.
struct LineHeight {
    float ascent = 0;
    float descent = 0;
};

}  // namespace nimstep::text
