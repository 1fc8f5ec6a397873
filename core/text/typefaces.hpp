#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "core/text/fonts.hpp"

// Private to this module, which alone sees FreeType.
namespace nimstep::text {

/// Throws Failure unless a call to FreeType went well.
void check_freetype(FT_Error error, std::string_view action);

/// The embedded fonts and a fallback, opened.
class Typefaces {
public:
    Typefaces();

    /// As `Fonts::use_fallback`.
    void use_fallback(std::string file);

    /// The font that draws this character.
    FT_Face font_for(Face face, char32_t code_point) const;

private:
    FT_Face open(std::string_view file) const;

    std::string fallback_file_;
    /// It owns the faces, and frees them with itself.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> handle_{nullptr, FT_Done_FreeType};
    std::array<FT_Face, 4> own_{};
    FT_Face fallback_ = nullptr;
};

}  // namespace nimstep::text
