#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "core/scene/scene.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::render {

/// To a hundredth, and a whole number without its ".0".
nlohmann::json rounded(float value);

/// Shapes as page/shapes.js draws them: each a kind and a row of numbers, so that a page animates
/// by mixing rows. A text or an image names an entry in a table, where it is stored once.
class PageShapes {
public:
    /// The fonts must outlive it.
    explicit PageShapes(const text::Fonts& fonts) : fonts_(&fonts) {}

    nlohmann::json row_for(const scene::Shape& shape);

    /// The entries that are new since the last call:
    /// - `lines`: [glyph, x, y] for each glyph. Where the fonts lack one, it has the words, for the
    ///   browser's fonts to set.
    /// - `glyphs`: the path of each.
    /// - `images`: the address of each, which holds its data.
    nlohmann::json take_tables();

    std::size_t line_count() const { return line_numbers_.size(); }

private:
    std::size_t add_line(const scene::Text& text);

    const text::Fonts* fonts_;
    std::map<SharedBitmap, std::size_t> image_numbers_;
    nlohmann::json images_ = nlohmann::json::array();
    std::map<std::pair<text::Face, std::string>, std::size_t> line_numbers_;
    nlohmann::json lines_ = nlohmann::json::array();
    std::map<text::Glyph, std::size_t> glyph_numbers_;
    nlohmann::json glyphs_ = nlohmann::json::array();
};

}  // namespace nimstep::render
