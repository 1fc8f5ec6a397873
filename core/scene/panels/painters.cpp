#include "core/scene/panels/painters.hpp"

#include <algorithm>
#include <cmath>

namespace nimstep::scene {
using namespace trace;

Demand demand_of(const Panel& panel, const View& view) {
    return std::visit(
        [&](const auto& kind) {
            if constexpr (requires { demand(kind, view); }) {
                return demand(kind, view);
            } else {
                return demand(kind);
            }
        },
        panel);
}

std::size_t first_in_view(std::size_t count, std::size_t shown, std::size_t current) {
    return std::min(current - std::min(current, shown / 2), count - shown);
}

Color stone_color(Role role, const Theme& colors) {
    switch (role) {
        case Role::plain: return colors.stone;
        case Role::focus: return colors.lit_stone;
        case Role::dimmed: return mix(colors.ground, colors.stone, 0.45F);
        case Role::leaving: return mix(colors.ground, colors.odd, 0.35F);
        default: return colors.of(role);
    }
}

Item& paint_stone(Painter& painter, std::size_t pile, Count number, Point centre, float radius,
                  Role role) {
    return paint_stone(painter, keys::stone(pile, number), centre, radius, role);
}

Item& paint_stone(Painter& painter, std::string key, Point centre, float radius, Role role) {
    Item& stone = painter.disc(std::move(key), centre, radius, stone_color(role, painter.colors()));
    stone.motion.away = {0, -90};
    if (role == Role::leaving) {
        Box& disc = std::get<Box>(stone.shape);
        disc.outline = painter.colors().odd;
        disc.line_width = radius > 16 ? 3 : 2;
        disc.dashed = true;
    }
    return stone;
}

void paint_arrow(Painter& painter, const std::string& key, Curve curve, float head, Layer layer) {
    const Point heading = curve.to - curve.control;
    const Point tip = curve.to;
    curve.to = tip - heading * (head / std::hypot(heading.x, heading.y));
    painter.add(key, layer, curve);
    painter.add(key + "/head", layer, Wedge{tip, curve.to, head, curve.color});
}

void paint_badge(Painter& painter, const Prose& words, Role role, Rect rect) {
    if (words.empty()) return;
    const Painter::Scope badge = painter.group(keys::badge(), rect.centre());
    painter.chip(keys::badge(), rect, role);
    painter.spans(keys::badge(), words, rect.centre(),
                  {text::Face::mono_bold, 40, painter.colors().ink, Align::centre, rect.w - 36});
}

TableRows::TableRows(Rect area, std::size_t count, float widest_pitch, float widest_gap) {
    constexpr float above = 62;
    constexpr float below = 132;
    const float rows = std::max(1.0F, static_cast<float>(count));
    pitch = std::min(widest_pitch, std::floor((area.h - above - below) / rows));
    const float spare = area.h - above - below - pitch * rows;
    const float gap = std::min(spare, widest_gap);
    first = area.y + above + std::round((spare - gap) / 2);
    heading = first - 22;
    rule = first + pitch * rows + gap + 6;
    total = rule + 44;
    parity = rule + 94;
}

BitWindow::BitWindow(int width, int focus_bit, int slots) : high(width - 1), folded(width > slots) {
    if (!folded) return;
    // Pages count from the top, where the large columns that decide a move are.
    const int page = slots - 2;
    high = std::max(high - (high - focus_bit) / page * page, page - 1);
    low = high - page + 1;
}

}  // namespace nimstep::scene
