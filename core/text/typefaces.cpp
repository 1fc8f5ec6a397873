#include "core/text/typefaces.hpp"

#include "core/base/error.hpp"

namespace nimstep::text {

void check_freetype(FT_Error error, std::string_view action) {
    if (error != 0) throw Failure("FreeType could not {} (error {})", action, error);
}

Typefaces::Typefaces() {
    FT_Library handle = nullptr;
    check_freetype(FT_Init_FreeType(&handle), "start");
    handle_.reset(handle);
    for (std::size_t i = 0; i < own_.size(); ++i) own_[i] = open(font_file(static_cast<Face>(i)));
}

void Typefaces::use_fallback(std::string file) {
    if (fallback_) FT_Done_Face(std::exchange(fallback_, nullptr));
    fallback_file_ = std::move(file);
    if (fallback_file_.empty()) return;
    try {
        FT_Face font = open(fallback_file_);
        if (FT_IS_SCALABLE(font)) {
            fallback_ = font;
        } else {
            FT_Done_Face(font);  // A face must not outlive its file, which the next call frees.
        }
    } catch (const Failure&) {
        fallback_file_.clear();
    }
    if (!fallback_) throw BadInput("that is not a TrueType or OpenType font with outlines");
}

FT_Face Typefaces::font_for(Face face, char32_t code_point) const {
    FT_Face own = own_.at(static_cast<std::size_t>(face));
    return fallback_ && FT_Get_Char_Index(own, code_point) == 0 ? fallback_ : own;
}

FT_Face Typefaces::open(std::string_view file) const {
    FT_Face face = nullptr;
    check_freetype(FT_New_Memory_Face(handle_.get(), reinterpret_cast<const FT_Byte*>(file.data()),
                                      static_cast<FT_Long>(file.size()), 0, &face),
                   "open a font");
    return face;
}

}  // namespace nimstep::text
