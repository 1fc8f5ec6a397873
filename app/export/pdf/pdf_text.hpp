#pragma once

#include <cairo.h>

#include <map>
#include <memory>

#include "core/scene/scene.hpp"

namespace nimstep::exporting {

/// Has cairo draw the very glyphs that the layout chose, each with the characters it stands for.
class PdfText {
public:
    /// The fonts must outlive it.
    explicit PdfText(const text::Fonts& fonts) : fonts_(&fonts) {}

    void draw(cairo_t* page, const scene::Text& text);

private:
    using FontFace = std::unique_ptr<cairo_font_face_t, decltype(&cairo_font_face_destroy)>;

    void use_font(cairo_t* page, std::uint32_t font);

    const text::Fonts* fonts_;
    std::map<std::uint32_t, FontFace> faces_;
};

}  // namespace nimstep::exporting
