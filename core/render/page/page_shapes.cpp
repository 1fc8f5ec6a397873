#include "core/render/page/page_shapes.hpp"

#include <cmath>
#include <utility>

namespace nimstep::render {
using namespace scene;
using nlohmann::json;

json rounded(float value) {
    const long hundredths = std::lround(value * 100);
    return hundredths % 100 == 0 ? json(hundredths / 100)
                                 : json(static_cast<double>(hundredths) / 100);
}

namespace {

void put(json& row, float value) { row.push_back(rounded(value)); }

void put(json& row, Point point) {
    put(row, point.x);
    put(row, point.y);
}

/// Premultiplied, so that an invisible colour lends no hue when two rows are mixed.
void put(json& row, Color color) {
    for (const float level : {color.r, color.g, color.b}) put(row, 255 * level * color.a);
    put(row, color.a);
}

template <typename... Parts>
json row_of(const Parts&... parts) {
    json row = json::array();
    (put(row, parts), ...);
    return row;
}

json shape_of(const Box& box) {
    const auto [x, y, w, h] = box.rect;
    return {box.dashed ? "dashed" : "box",
            row_of(x, y, w, h, box.radius, box.line_width, box.fill, box.outline)};
}

json shape_of(const Curve& curve) {
    return {"curve", row_of(curve.from, curve.control, curve.to, curve.line_width, curve.color)};
}

json shape_of(const Wedge& wedge) {
    return {"wedge", row_of(wedge.tip, wedge.base, wedge.width, wedge.color)};
}

json shape_of(const Text& text) {
    return {"text", row_of(text.origin, text.size, text.squeeze, text.color)};
}

json shape_of(const ImageBox& image) {
    const auto [x, y, w, h] = image.rect;
    return {"image", row_of(x, y, w, h)};
}

}  // namespace

json PageShapes::row_for(const Shape& shape) {
    json row = std::visit([](const auto& kind) { return shape_of(kind); }, shape);
    if (const auto* const text = std::get_if<Text>(&shape)) row.push_back(add_line(*text));
    if (const auto* const image = std::get_if<ImageBox>(&shape)) {
        const auto [entry, is_new] =
            image_numbers_.try_emplace(image->bitmap, image_numbers_.size());
        if (is_new) images_.push_back(image->bitmap->data_url);
        row.push_back(entry->second);
    }
    return row;
}

json PageShapes::take_tables() {
    const auto taken = [](json& table) { return std::exchange(table, json::array()); };
    return {{"lines", taken(lines_)},
            {"glyphs", taken(glyphs_)},
            {"images", taken(images_)},
            {"em", text::outline_size}};
}

std::size_t PageShapes::add_line(const Text& text) {
    const auto [entry, is_new] = line_numbers_.try_emplace({text.face, text.string}, line_count());
    if (!is_new) return entry->second;
    const auto in_units = [](float ems) { return std::lround(ems * text::outline_size); };
    const text::ShapedLine& shaped = fonts_->shape(text.face, text.string);
    if (shaped.missing) {
        const bool is_bold =
            text.face == text::Face::sans_bold || text.face == text::Face::mono_bold;
        lines_.push_back(
            {{"words", text.string}, {"width", in_units(shaped.width)}, {"bold", is_bold}});
        return entry->second;
    }
    json& line = lines_.emplace_back(json::array());
    for (const auto& [glyph, x, y, character] : shaped.glyphs) {
        const auto [number, is_first] = glyph_numbers_.try_emplace(glyph, glyph_numbers_.size());
        if (is_first) glyphs_.push_back(fonts_->outline(glyph));
        line.push_back({number->second, in_units(x), in_units(y)});
    }
    return entry->second;
}

}  // namespace nimstep::render
