#pragma once

#include <cstddef>
#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "core/scene/motion/transition.hpp"
#include "core/text/outlines.hpp"

namespace nimstep::render {

/// The shapes and glyphs of all of a page's pictures, each stored once. A shape is a kind and a
/// row of numbers, so the page animates by mixing rows. page/stage.js is what reads them.
class PageItems {
public:
    /// The outlines must outlive it.
    explicit PageItems(const text::Outlines& outlines) : outlines_(&outlines) {}

    /// A list with the number of each item.
    nlohmann::json add(const scene::Scene& scene);

    /// The same, with [from, to, start, end] for each item that changes.
    nlohmann::json add(const scene::Transition& transition);

    const nlohmann::json& shapes() const { return shapes_; }

    /// [advance, path], by face and code point.
    const nlohmann::json& glyphs() const { return glyphs_; }

private:
    std::size_t add(const scene::Item& item);
    void add_glyphs(const scene::Text& text);

    const text::Outlines* outlines_;
    std::map<std::string, std::size_t> numbers_;
    nlohmann::json shapes_ = nlohmann::json::array();
    nlohmann::json glyphs_ = nlohmann::json::object();
};

}  // namespace nimstep::render
