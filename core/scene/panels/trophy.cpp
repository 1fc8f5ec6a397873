// A cup, with stones bursting out round it.

#include <cmath>
#include <numbers>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;

namespace {

void paint_cup(Painter& painter, Point at) {
    const Color gold = painter.colors().odd;
    const auto part = [&](const char* name, Layer layer, Shape shape) {
        painter.add(fmt::format("trophy/{}", name), layer, std::move(shape));
    };
    const auto box = [&](float y, float width, float height, float radius) {
        return Box{Rect::around(at + Point{0, y}, width, height), radius, gold};
    };
    part("handles", Layer::shape,
         Box{Rect::around(at + Point{0, -42}, 270, 100), 50, {}, gold, 15});
    part("bowl", Layer::shape, box(-25, 170, 170, 85));
    part("rim", Layer::shape, box(-72, 170, 90, 10));
    part("stem", Layer::shape, box(80, 34, 70, 4));
    part("foot", Layer::shape, box(122, 140, 30, 10));
    part("stone", Layer::stone,
         Box{Rect::around(at + Point{0, -38}, 60, 60), 30, painter.colors().panel});
}

void paint_burst(Painter& painter, Point centre, Point reach) {
    constexpr int count = 36;
    const Theme& colors = painter.colors();
    for (int i = 0; i < count; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / count;
        const float far = 0.62F + 0.19F * static_cast<float>(i % 3);
        const Point offset{std::cos(angle) * reach.x * far, std::sin(angle) * reach.y * far};
        if (std::abs(offset.x) < 150 && std::abs(offset.y) < 160) continue;  // The cup is there.
        Item& stone = painter.disc(fmt::format("trophy/burst/{}", i), centre + offset,
                                   7 + 3 * static_cast<float>(i * 7 % 4),
                                   i % 2 == 0 ? colors.odd : colors.lit_stone);
        stone.motion = {.delay = static_cast<float>(i % 3) / 2, .grows = true};
    }
}

}  // namespace

Demand demand(const TrophyPanel&) { return {900, 1, 700, 100}; }

void paint(Painter& painter, const TrophyPanel& panel, Rect area, const Step& /*step*/) {
    const Theme& colors = painter.colors();
    const Painter::Scope card = painter.card("trophy", area);
    const float x = area.centre().x;
    painter.text("trophy/detail", panel.detail, {x, area.cut_bottom(100).y + 30},
                 {Face::sans, 36, colors.ink, Align::centre, area.w - 48});
    painter.text("trophy/heading", panel.heading, area.cut_bottom(130).centre(),
                 {Face::sans_bold, 84, colors.odd});
    const Painter::Scope cup = painter.group("trophy/cup", area.centre());
    paint_cup(painter, area.centre());
    if (panel.bursts)
        paint_burst(painter, area.centre(), {std::min(area.w / 2 - 40, 520.0F), area.h / 2 - 26});
}

}  // namespace nimstep::scene
