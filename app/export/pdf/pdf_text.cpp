#include "app/export/pdf/pdf_text.hpp"

#include <cairo-ft.h>

#include <set>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::exporting {
namespace {

/// cairo may keep a face in its cache for as long as it likes, so the face owns all that it needs.
class OwnedFont {
public:
    explicit OwnedFont(const text::FontSource& source) : bytes_(source.bytes) {
        if (FT_Init_FreeType(&library_) == 0) {
            FT_New_Memory_Face(library_, reinterpret_cast<const FT_Byte*>(bytes_.data()),
                               static_cast<FT_Long>(bytes_.size()), source.index, &face_);
        }
    }
    ~OwnedFont() { FT_Done_FreeType(library_); }
    OwnedFont(const OwnedFont&) = delete;
    OwnedFont& operator=(const OwnedFont&) = delete;

    FT_Face face() const { return face_; }

private:
    std::string bytes_;
    FT_Library library_ = nullptr;
    FT_Face face_ = nullptr;
};

cairo_font_face_t* open_face(const text::FontSource& source) {
    static constexpr cairo_user_data_key_t owner{};
    auto font = std::make_unique<OwnedFont>(source);
    if (!font->face()) throw Failure("FreeType could not open a font for the PDF");
    cairo_font_face_t* const face =
        cairo_ft_font_face_create_for_ft_face(font->face(), FT_LOAD_NO_HINTING);
    cairo_font_face_set_user_data(face, &owner, font.release(), [](void* owned) {
        std::default_delete<OwnedFont>()(static_cast<OwnedFont*>(owned));
    });
    return face;
}

/// Glyphs of one font, from left to right, and the text of each cluster of them.
struct GlyphRun {
    std::uint32_t font = 0;
    std::vector<cairo_glyph_t> glyphs;
    std::string text;
    std::vector<cairo_text_cluster_t> clusters;
};

std::vector<GlyphRun> runs_of(const scene::Text& text, const text::ShapedLine& line) {
    const std::u32string characters = code_points(text.string);
    std::set<std::size_t> starts{characters.size()};
    for (const auto& placed : line.glyphs) starts.insert(placed.character);

    std::vector<GlyphRun> runs;
    std::size_t last = 0;
    for (const auto& [glyph, x, y, character] : line.glyphs) {
        if (runs.empty() || runs.back().font != glyph.font) runs.push_back({glyph.font});
        GlyphRun& run = runs.back();
        if (std::exchange(last, character) != character || run.glyphs.empty()) {
            const std::string piece =
                to_utf8(characters.substr(character, *starts.upper_bound(character) - character));
            run.text += piece;
            run.clusters.push_back({static_cast<int>(piece.size()), 0});
        }
        run.glyphs.push_back(
            {glyph.index, text.origin.x + x * text.size, text.origin.y + y * text.size});
        ++run.clusters.back().num_glyphs;
    }
    return runs;
}

}  // namespace

void PdfText::use_font(cairo_t* page, std::uint32_t font) {
    const text::FontSource source = fonts_->source(font);
    if (!faces_.contains(font))
        faces_.emplace(font, FontFace(open_face(source), cairo_font_face_destroy));
    cairo_set_font_face(page, faces_.at(font).get());
    const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
        cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_variations(options.get(), fmt::format("wght={}", source.weight).c_str());
    cairo_set_font_options(page, options.get());
}

void PdfText::draw(cairo_t* page, const scene::Text& text) {
    for (const GlyphRun& run : runs_of(text, fonts_->shape(text.face, text.string))) {
        use_font(page, run.font);
        cairo_set_font_size(page, text.size);
        cairo_show_text_glyphs(page, run.text.data(), static_cast<int>(run.text.size()),
                               run.glyphs.data(), static_cast<int>(run.glyphs.size()),
                               run.clusters.data(), static_cast<int>(run.clusters.size()), {});
    }
}

}  // namespace nimstep::exporting
