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

    /// A list with the number of each item's track.
    nlohmann::json add(const scene::Scene& scene);

    /// For each leg, its length and such a list.
    nlohmann::json add(const scene::Transition& transition);

    /// Each is [group, keyframes…], and a keyframe is [time, eased, shape, opacity]. A track that
    /// holds still is [group, shape, opacity].
    const nlohmann::json& tracks() const { return tracks_.rows; }

    /// Each is [parent, keyframes…], and a keyframe is [time, eased, x, y, x scale, y scale,
    /// opacity]. The canvas is -1.
    const nlohmann::json& groups() const { return groups_.rows; }

    const nlohmann::json& shapes() const { return shapes_.rows; }

    /// Each line of text, as [glyph, x, y] for each of its glyphs.
    const nlohmann::json& lines() const { return lines_; }

    /// The path of each glyph.
    const nlohmann::json& glyphs() const { return glyphs_; }

    /// The address of each image, which holds its data.
    const nlohmann::json& images() const { return images_; }

private:
    /// Rows that are each stored once.
    struct Table {
        long number_of(nlohmann::json row);

        nlohmann::json rows = nlohmann::json::array();
        std::map<std::string, long> numbers;
    };

    long add(const scene::Shape& shape);
    long add(long group, const scene::Keyframes<scene::Item>& keyframes);
    nlohmann::json add(const scene::Leg& leg);
    std::size_t add_line(const scene::Text& text);

    const text::Fonts* fonts_;
    Table shapes_;
    Table tracks_;
    Table groups_;
    std::map<SharedBitmap, std::size_t> image_numbers_;
    nlohmann::json images_ = nlohmann::json::array();
    std::map<std::pair<text::Face, std::string>, std::size_t> line_numbers_;
    nlohmann::json lines_ = nlohmann::json::array();
    std::map<text::Glyph, std::size_t> glyph_numbers_;
    nlohmann::json glyphs_ = nlohmann::json::array();
};

}  // namespace nimstep::render
