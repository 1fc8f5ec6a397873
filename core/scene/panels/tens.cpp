// Stones in bundles of ten, with the usual digits under them.

#include "core/scene/panels/painters.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;

namespace {

constexpr float tens_pitch = 76;

void paint_line_of(Painter& painter, Count first, Count count, Point centre, Role role) {
    for (Count k = 0; k < count; ++k) {
        const float along = static_cast<float>(k) - static_cast<float>(count - 1) / 2;
        paint_stone(painter, 0, first + k, centre + Point{tens_pitch * along, 0}, 30, role);
    }
}

void paint_place(Painter& painter, const TensPanel& panel, int place, Rect area) {
    const Theme& colors = painter.colors();
    const Count digit = place == 1 ? panel.stones / 10 : panel.stones % 10;
    const float x = area.centre().x;
    painter.text(fmt::format("tens/{}/heading", place), place == 1 ? "10s" : "1s",
                 {x, area.cut_top(130).centre().y}, {Face::sans, 36, colors.muted});
    const Point under = area.cut_bottom(200).centre();
    if (panel.written) {
        painter.text(keys::tens_digit(place), std::to_string(digit), under,
                     {Face::mono_bold, 110, colors.focus});
    }
    const Painter::Scope stones = painter.group(keys::tens_stones(place), area.centre());
    if (place == 0)
        return paint_line_of(painter, panel.stones - digit, digit, area.centre(), Role::focus);
    area = Rect::around(area.centre(), area.w, 116 * static_cast<float>(digit));
    for (Count ten = 0; ten < digit; ++ten) {
        const Point centre = area.cut_top(116).centre();
        painter.add(fmt::format("tens/bundle/{}", ten), Layer::shape,
                    Box{Rect::around(centre, 10 * tens_pitch + 18, tens_pitch + 18), 47,
                        colors.muted.faded(0.12F), colors.muted, 3});
        paint_line_of(painter, 10 * ten, 10, centre, Role::focus);
    }
}

}  // namespace

Demand demand(const TensPanel&) { return {1700, 1}; }

void paint(Painter& painter, const TensPanel& panel, Rect area, const Step& /*step*/) {
    const Painter::Scope card = painter.card("tens", area);
    if (!panel.tied)
        return paint_line_of(painter, 0, panel.stones, area.centre() - Point{0, 35}, Role::plain);
    area = area.inset(60, 110);
    paint_place(painter, panel, 1, area.cut_left(920));
    paint_place(painter, panel, 0, area);
}

}  // namespace nimstep::scene
