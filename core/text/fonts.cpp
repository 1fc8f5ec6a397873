#include "core/text/fonts.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "core/text/typeface.hpp"

namespace nimstep::text {

namespace embedded {
extern const std::string_view font_sans, font_sans_bold, font_mono, font_mono_bold;
}

namespace {

/// Several times what is on the screen at once.
constexpr std::size_t most_lines_kept = 1024;

std::uint32_t number_of(Face face) { return static_cast<std::uint32_t>(face); }
bool is_bold(Face face) { return face == Face::sans_bold || face == Face::mono_bold; }

Face other_family(Face face) {
    constexpr std::array others{Face::mono, Face::mono_bold, Face::sans, Face::sans_bold};
    return others.at(number_of(face));
}

/// A part of a run, and the font that draws it.
struct Piece {
    Run run;
    const Typeface* font = nullptr;
};

}  // namespace

std::string_view font_file(Face face) {
    const std::array files{embedded::font_sans, embedded::font_sans_bold, embedded::font_mono,
                           embedded::font_mono_bold};
    return files.at(number_of(face));
}

class Fonts::Library {
public:
    explicit Library(FontFinder system_fonts) : system_fonts_(std::move(system_fonts)) {
        for (const Face face : {Face::sans, Face::sans_bold, Face::mono, Face::mono_bold})
            open({font_file(face)});
    }

    void use_deck_font(std::string_view file) {
        if (file == (deck_.bytes ? *deck_.bytes : std::string_view())) return;
        std::erase_if(fonts_, [&](const auto& font) {
            return deck_.bytes && font.second.source().file == deck_;
        });
        lines_ = {};
        deck_ = {};
        if (file.empty()) return;
        const FontFile copy{std::make_shared<const std::string>(file)};
        opened(copy, false);
        deck_ = copy;
    }

    void use_own_faces(const OwnFaces& faces) {
        if (faces == own_) return;
        for (const FontFile& file : faces) {
            if (file.bytes) opened(file, false);
        }
        lines_ = {};
        own_ = faces;
    }

    const Typeface& font_of(Face face) {
        const FontFile& file = own_.at(number_of(face));
        return file.bytes ? opened(file, is_bold(face)) : font(number_of(face));
    }

    const Typeface& font(std::uint32_t number) const { return fonts_.at(number); }

    const ShapedLine& shaped(Face face, std::string_view text) {
        auto& lines = lines_.at(number_of(face));
        if (lines.size() > most_lines_kept) lines.clear();
        const std::string key(text);
        const auto found = lines.find(key);
        return found != lines.end()
                   ? found->second
                   : lines.emplace(key, shape(face, code_points(text))).first->second;
    }

private:
    const Typeface& open(const Typeface::Source& source) {
        const std::uint32_t number = next_number_++;
        return fonts_.try_emplace(number, freetype_, source, number).first->second;
    }

    const Typeface& opened(const FontFile& file, bool bold) {
        for (const auto& [number, font] : fonts_) {
            if (font.source().file == file && font.source().bold == bold) return font;
        }
        return open({*file.bytes, file, bold});
    }

    ShapedLine shape(Face face, std::u32string text) {
        std::ranges::replace_if(
            text, [](char32_t c) { return c == U'\t' || c == U'\n' || c == U'\r'; }, U' ');
        ShapedLine line{.characters = std::vector<ShapedLine::Extent>(text.size())};
        for (const Run& run : visual_runs(text)) {
            std::vector<Piece> pieces = pieces_of(face, text, run);
            if (run.right_to_left) std::ranges::reverse(pieces);
            for (const Piece& piece : pieces) piece.font->shape(text, piece.run, line);
        }
        return line;
    }

    const Typeface* nearby_font(Face face, std::u32string_view cluster) {
        const Typeface* const deck = deck_.bytes ? &opened(deck_, is_bold(face)) : nullptr;
        for (const Typeface* const each :
             {&font_of(face), &font(number_of(face)), deck, &font(number_of(other_family(face)))}) {
            if (each && (each->has_all(cluster) || each->has_all(composed(cluster)))) return each;
        }
        return nullptr;
    }

    const Typeface* system_font(Face face, std::u32string_view characters) {
        std::u32string wanted = composed(characters);
        std::erase_if(wanted, [](char32_t c) { return is_invisible(c) || is_control(c); });
        const auto file =
            system_fonts_ && !wanted.empty() ? system_fonts_(wanted, is_bold(face)) : std::nullopt;
        try {
            return file ? &opened(*file, is_bold(face)) : nullptr;
        } catch (const BadInput&) {
            return nullptr;  // The character is then reported as missing.
        }
    }

    std::vector<Piece> pieces_of(Face face, std::u32string_view line, const Run& run) {
        const Typeface& own = font_of(face);
        const std::u32string_view text = line.substr(run.first, run.size);
        if (own.has_all(text)) return {{run, &own}};

        std::vector<Piece> clusters;
        std::u32string lacking;
        std::size_t start = 0;
        for (const std::size_t end : ends_of(Unit::cluster, text)) {
            const std::u32string_view cluster = text.substr(start, end - start);
            clusters.push_back({{run.first + std::exchange(start, end), cluster.size(),
                                 run.right_to_left, run.script},
                                nearby_font(face, cluster)});
            if (!clusters.back().font) lacking += cluster;
        }
        // One font for them all, if there is one, so that the letters of a word match and join.
        const Typeface* const common = system_font(face, lacking);
        std::vector<Piece> pieces;
        for (Piece& piece : clusters) {
            if (!piece.font)
                piece.font = common
                                 ? common
                                 : system_font(face, line.substr(piece.run.first, piece.run.size));
            if (!piece.font) piece.font = &own;
            if (pieces.empty() || pieces.back().font != piece.font) {
                pieces.push_back(piece);
            } else {
                pieces.back().run.size += piece.run.size;
            }
        }
        return pieces;
    }

    FontFinder system_fonts_;
    FreeType freetype_ = start_freetype();
    std::map<std::uint32_t, Typeface>
        fonts_;  ///< The embedded ones have the numbers of their faces.
    std::uint32_t next_number_ = 0;
    FontFile deck_;
    OwnFaces own_;
    std::array<std::unordered_map<std::string, ShapedLine>, 4> lines_;
};

Fonts::Fonts(FontFinder system_fonts, std::string_view deck_font, const OwnFaces& faces)
    : library_(std::make_unique<Library>(std::move(system_fonts))) {
    use_deck_font(deck_font);
    use_own_faces(faces);
}

Fonts::~Fonts() = default;

void Fonts::use_deck_font(std::string_view file) { library_->use_deck_font(file); }

void Fonts::use_own_faces(const OwnFaces& faces) { library_->use_own_faces(faces); }

const ShapedLine& Fonts::shape(Face face, std::string_view line) const {
    return library_->shaped(face, line);
}

LineHeight Fonts::line_height(Face face) const { return library_->font_of(face).line_height(); }

GlyphBitmap Fonts::bitmap(Glyph glyph, float size, float shift, float squeeze) const {
    return library_->font(glyph.font).bitmap(glyph.index, size, shift, squeeze);
}

FontSource Fonts::source(std::uint32_t font) const {
    const Typeface::Source& opened = library_->font(font).source();
    return {opened.bytes, opened.file.index, opened.weight()};
}

std::string Fonts::outline(Glyph glyph) const {
    return library_->font(glyph.font).outline(glyph.index);
}

}  // namespace nimstep::text
