#include "core/render/page/page_items.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>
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

json shape_of(const ImageBox& image) {
    const auto [x, y, w, h] = image.rect;
    return {"image", row_of(x, y, w, h)};
}

/// Times need more places than lengths do.
json keyframe_head(float time, bool eased) {
    return {std::round(double{time} * 1000) / 1000, eased ? 1 : 0};
}

constexpr long on_the_canvas = -1;

}  // namespace

long PageItems::Table::number_of(json row) {
    const auto [entry, is_new] = numbers.try_emplace(row.dump(), static_cast<long>(rows.size()));
    if (is_new) rows.push_back(std::move(row));
    return entry->second;
}

json PageItems::add(const Scene& scene) {
    json list = json::array();
    for (const Item& item : scene.items) {
        if (has_ink(item.shape)) list.push_back(add(on_the_canvas, {{0, item}}));
    }
    return list;
}

json PageItems::add(const Transition& transition) {
    json legs = json::array();
    for (const Leg& leg : transition.legs) legs.push_back({rounded(leg.length), add(leg)});
    return legs;
}

json PageItems::add(const Leg& leg) {
    std::vector<long> groups{on_the_canvas};
    for (const GroupTrack& group : std::span(leg.groups).subspan(1)) {
        json row = json::array({groups[group.parent]});
        for (const auto& [time, pose, eased] : group.keyframes) {
            json& keyframe = row.emplace_back(keyframe_head(time, eased));
            for (const Point pair : {pose.origin, pose.scale}) put(keyframe, pair);
            put(keyframe, pose.opacity);
        }
        groups.push_back(groups_.number_of(std::move(row)));
    }

    std::vector<const ItemTrack*> drawn;
    for (const ItemTrack& track : leg.items) {
        const auto shows = [](const Keyframe<Item>& frame) { return has_ink(frame.value.shape); };
        if (std::ranges::any_of(track.keyframes, shows)) drawn.push_back(&track);
    }
    std::ranges::stable_sort(drawn, {}, [](const ItemTrack* track) {
        const Item& item = track->keyframes.back().value;
        return std::tie(item.layer, item.key);
    });
    json list = json::array();
    for (const ItemTrack* const track : drawn)
        list.push_back(add(groups[track->group], track->keyframes));
    return list;
}

long PageItems::add(long group, const Keyframes<Item>& keyframes) {
    json row = json::array({group});
    for (const auto& [time, item, eased] : keyframes) {
        json& keyframe = keyframes.size() == 1 ? row : row.emplace_back(keyframe_head(time, eased));
        keyframe.push_back(add(item.shape));
        put(keyframe, item.opacity);
    }
    return tracks_.number_of(std::move(row));
}

long PageItems::add(const Shape& shape) {
    json row = std::visit([](const auto& kind) { return shape_of(kind); }, shape);
    if (const auto* const text = std::get_if<Text>(&shape)) row.push_back(add_line(*text));
    if (const auto* const image = std::get_if<ImageBox>(&shape)) {
        const auto [entry, is_new] = image_numbers_.try_emplace(image->bitmap, images_.size());
        if (is_new) images_.push_back(image->bitmap->data_url);
        row.push_back(entry->second);
    }
    return shapes_.number_of(std::move(row));
}

std::size_t PageItems::add_line(const Text& text) {
    const auto [entry, is_new] = line_numbers_.try_emplace({text.face, text.string}, lines_.size());
    if (!is_new) return entry->second;
    json& line = lines_.emplace_back(json::array());
    for (const auto& [glyph, x, y, character] : fonts_->shape(text.face, text.string).glyphs) {
        const auto [number, is_first] = glyph_numbers_.try_emplace(glyph, glyphs_.size());
        if (is_first) glyphs_.push_back(fonts_->outline(glyph));
        line.push_back({number->second, std::lround(x * text::outline_size),
                        std::lround(y * text::outline_size)});
    }
    return entry->second;
}

}  // namespace nimstep::render
