#include "core/render/page/page_items.hpp"

#include <cmath>
#include <utility>

namespace nimstep::render {

using namespace scene;

using nlohmann::json;

namespace {

/// To a hundredth, and a whole number without its ".0".
json rounded(float value) {
    const long hundredths = std::lround(value * 100);
    return hundredths % 100 == 0 ? json(hundredths / 100)
                                 : json(static_cast<double>(hundredths) / 100);
}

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

json shape_of(const Text& text) { return {"text", row_of(text.origin, text.size, text.color)}; }

/// The regions that catch the window's clicks are boxes with no colour.
bool draws(const Item& item) {
    const auto* const box = std::get_if<Box>(&item.shape);
    return !box || box->fill.a > 0 || box->outline.a > 0;
}

}  // namespace

json PageItems::add(const Scene& scene) {
    json list = json::array();
    for (const Item& item : scene.items) {
        if (draws(item)) list.push_back(add(item));
    }
    return list;
}

json PageItems::add(const Transition& transition) {
    json list = json::array();
    for (const Tween& tween : transition.tweens) {
        if (!draws(tween.from) && !draws(tween.to)) continue;
        const std::size_t from = add(tween.from);
        const std::size_t to = add(tween.to);
        list.push_back(from == to ? json(to)
                                  : json{from, to, rounded(tween.start), rounded(tween.end)});
    }
    return list;
}

std::size_t PageItems::add(const Item& item) {
    json shape = std::visit([](const auto& kind) { return shape_of(kind); }, item.shape);
    shape[1].insert(shape[1].begin(), rounded(item.opacity));
    if (const auto* const text = std::get_if<Text>(&item.shape)) shape.push_back(add_line(*text));
    const auto [entry, is_new] = numbers_.try_emplace(shape.dump(), shapes_.size());
    if (is_new) shapes_.push_back(std::move(shape));
    return entry->second;
}

std::size_t PageItems::add_line(const Text& text) {
    const auto [entry, is_new] = line_numbers_.try_emplace({text.face, text.string}, lines_.size());
    if (!is_new) return entry->second;
    json& line = lines_.emplace_back(json::array());
    for (const auto& [glyph, x, y] : fonts_->shape(text.face, text.string).glyphs) {
        const auto [number, is_first] = glyph_numbers_.try_emplace(glyph, glyphs_.size());
        if (is_first) glyphs_.push_back(fonts_->outline(glyph));
        line.push_back({number->second, std::lround(x * text::outline_size),
                        std::lround(y * text::outline_size)});
    }
    return entry->second;
}

}  // namespace nimstep::render
