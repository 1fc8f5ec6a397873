#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "core/scene/motion/transition.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::render {

/// The shapes and glyphs of all of a page's pictures, each stored once. A shape is a kind and a
/// row of numbers, so the page animates by mixing rows. page/stage.js is what reads them.
class PageItems {
public:
    /// The fonts must outlive it.
    explicit PageItems(const text::Fonts& fonts) : fonts_(&fonts) {}

    /// A list with the number of each item.
    nlohmann::json add(const scene::Scene& scene);

    /// The same, with [from, to, start, end] for each item that changes.
    nlohmann::json add(const scene::Transition& transition);

    const nlohmann::json& shapes() const { return shapes_; }

    /// Each line of text, as [glyph, x, y] for each of its glyphs.
    const nlohmann::json& lines() const { return lines_; }

    /// The path of each glyph.
    const nlohmann::json& glyphs() const { return glyphs_; }

private:
    std::size_t add(const scene::Item& item);
    std::size_t add_line(const scene::Text& text);

    const text::Fonts* fonts_;
    std::map<std::string, std::size_t> numbers_;
    nlohmann::json shapes_ = nlohmann::json::array();
    std::map<std::pair<text::Face, std::string>, std::size_t> line_numbers_;
    nlohmann::json lines_ = nlohmann::json::array();
    std::map<text::Glyph, std::size_t> glyph_numbers_;
    nlohmann::json glyphs_ = nlohmann::json::array();
};

}  // namespace nimstep::render
