#include "core/scene/painter.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "core/scene/typeset.hpp"

namespace nimstep::scene {
using namespace trace;
namespace {

constexpr float cap_height = 0.73F;
constexpr float line_spacing = 1.36F;

float left_end(float x, float width, Align align) {
    if (align == Align::left) return x;
    return x - (align == Align::right ? width : width / 2);
}

/// The largest whole size, up to the style's, at which the text fits its room.
float fitting_size(std::string_view text, const TextStyle& style, const text::Fonts& fonts) {
    const float unit_width = fonts.width(style.face, 1, text);
    return unit_width * style.size <= style.room ? style.size : std::floor(style.room / unit_width);
}

/// FNV-1a, which unlike std::hash gives the same keys on every platform.
std::uint32_t fingerprint(std::span<const Prose> lines) {
    std::uint32_t hash = 2166136261U;
    for (const Prose& line : lines) {
        for (const char c : plain_text(line))
            hash = (hash ^ static_cast<std::uint8_t>(c)) * 16777619U;
    }
    return hash;
}

}  // namespace

Painter::Scope Painter::group(std::string key, Point origin, float opacity) {
    // Whole numbers come through the sums of `finish` and `flattened` unchanged.
    const Pose pose{.origin = {std::round(origin.x), std::round(origin.y)}, .opacity = opacity};
    tree_.groups.push_back({std::move(key), group_, pose});
    return {group_, tree_.groups.size() - 1};
}

Painter::Scope Painter::magnified_group(std::string key, float scale) {
    tree_.groups.push_back({std::move(key), group_, {.scale = {scale, scale}}});
    return {group_, tree_.groups.size() - 1};
}

Item& Painter::add(std::string key, Layer layer, Shape shape) {
    leaves_.push_back({{.key = std::move(key), .layer = layer, .shape = std::move(shape)}, group_});
    return leaves_.back().item;
}

Painter::Scope Painter::card(const std::string& key, Rect rect) {
    {
        const Scope inside = group(key, rect.centre());
        add(key, Layer::card, Box{rect, 16, colors().panel});
    }
    return {group_, tree_.groups.size() - 1};
}

Item& Painter::disc(std::string key, Point centre, float radius, Color fill) {
    return add(std::move(key), Layer::stone,
               Box{Rect::around(centre, 2 * radius, 2 * radius), radius, fill});
}

Item& Painter::line(std::string key, Point from, Point to, Color color, float width) {
    return add(std::move(key), Layer::link, Curve{from, (from + to) * 0.5F, to, color, width});
}

Item& Painter::chip(std::string key, Rect rect, Role role) {
    const bool marked = role != Role::plain && role != Role::dimmed;
    return add(std::move(key), Layer::band,
               Box{.rect = rect,
                   .radius = 12,
                   .fill = marked ? colors().wash(role) : colors().panel,
                   .outline = marked ? colors().of(role) : colors().edge,
                   .line_width = marked ? 3.0F : 2.0F});
}

Item& Painter::region(std::string key, Rect rect, Subject subject) {
    Item& item = add(std::move(key), Layer::highlight, Box{rect, 10});
    item.subject = std::move(subject);
    return item;
}

Item& Painter::text(std::string key, std::string string, Point at, const TextStyle& style) {
    if (fitting_size(string, style, fonts()) < smallest_text) string = shortened(string);
    const float size = std::max(fitting_size(string, style, fonts()), smallest_text);
    const float width = fonts().width(style.face, size, string);
    const Point origin{left_end(at.x, width, style.align), at.y + cap_height * size / 2};
    return add(std::move(key), Layer::text,
               Text{std::move(string), origin, style.face, size, style.color, width});
}

void Painter::spans(const std::string& key, Prose line, Point at, TextStyle style,
                    const Theme& roles) {
    if (fitting_size(plain_text(line), style, fonts()) < smallest_text) line = shortened(line);
    style.size = std::max(fitting_size(plain_text(line), style, fonts()), smallest_text);
    at.x = left_end(at.x, fonts().width(style.face, style.size, plain_text(line)), style.align);
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Color color = line[i].role == Role::plain ? style.color : roles.of(line[i].role);
        const Item& item = text(fmt::format("{}/{}", key, i), line[i].text, at,
                                {style.face, style.size, color, Align::left});
        at.x += std::get<Text>(item.shape).width;
    }
}

float Painter::line_pitch(float size) { return std::round(line_spacing * size); }

void Painter::paragraph(const std::string& key, std::span<const Prose> lines, Point at,
                        const TextStyle& style) {
    const float pitch = line_pitch(style.size);
    at.y -= pitch * (static_cast<float>(lines.size()) - 1) / 2;
    // Items are drawn, and read aloud from an SVG, in the order of their keys.
    for (std::size_t i = 0; i < lines.size(); ++i, at.y += pitch)
        spans(fmt::format("{}/{}/{:x}", key, i, fingerprint(lines.subspan(i, 1))), lines[i], at,
              style);
}

void Painter::note(const std::string& key, const Prose& prose, Rect area, float size) {
    const auto lines_at = [&](float trial) {
        const auto room = static_cast<std::size_t>(area.h / (line_spacing * trial));
        return fit(prose, {text::Face::sans, trial, area.w, room}, fonts());
    };
    while (size > smallest_text && !lines_at(size)) size -= 2;
    paragraph(
        key,
        lines_at(size).value_or(wrap(shortened(prose), {text::Face::sans, size, area.w}, fonts())),
        area.centre(), {.size = size, .color = colors().muted});
}

SceneTree Painter::finish() && {
    std::vector<Group>& groups = tree_.groups;
    for (auto& [item, group] : leaves_) {
        const Pose into_group{groups[group].pose.origin * -1};
        tree_.leaves.push_back({into_group(std::move(item)), group});
    }
    // Children go first, while their parents' origins are still on the canvas.
    for (auto group = groups.rbegin(); group != groups.rend(); ++group)
        group->pose.origin = group->pose.origin - groups[group->parent].pose.origin;
    tree_.ground = colors().ground;
    tree_.canvas = view().canvas().whole;
    return std::move(tree_);
}

}  // namespace nimstep::scene
