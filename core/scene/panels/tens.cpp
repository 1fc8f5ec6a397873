// Stones in bundles of ten, with the usual digits under them.

#include "core/scene/panels/painters.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;

namespace {

constexpr float tens_pitch = 76;

/// In lines of at most `across`, round the centre.
void paint_lines_of(Painter& painter, Count first, Count count, Count across, Point centre,
                    Role role) {
    const Count lines = (count + across - 1) / across;
    const Point middle{static_cast<float>(std::min(count, across) - 1) / 2,
                       static_cast<float>(lines - 1) / 2};
    for (Count k = 0; k < count; ++k) {
        const Count line = k / across;
        const Point place{static_cast<float>(k % across), static_cast<float>(line)};
        paint_stone(painter, 0, first + k, centre + (place - middle) * tens_pitch, 30, role);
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
    const bool is_wide = painter.view().shape == CanvasShape::wide;
    const Count across = is_wide ? 10 : 5;
    if (place == 0)
        return paint_lines_of(painter, panel.stones - digit, digit, across, area.centre(),
                              Role::focus);
    const Point inside = Point{is_wide ? 10.0F : 5.0F, is_wide ? 1.0F : 2.0F} * tens_pitch;
    area = Rect::around(area.centre(), area.w, (inside.y + 40) * static_cast<float>(digit));
    for (Count ten = 0; ten < digit; ++ten) {
        const Point centre = area.cut_top(inside.y + 40).centre();
        painter.add(fmt::format("tens/bundle/{}", ten), Layer::shape,
                    Box{Rect::around(centre, inside.x + 18, inside.y + 18), 47,
                        colors.muted.faded(0.12F), colors.muted, 3});
        paint_lines_of(painter, 10 * ten, 10, across, centre, Role::focus);
    }
}

}  // namespace

Demand demand(const TensPanel&) { return {1700, 1, 746}; }

void paint(Painter& painter, const TensPanel& panel, Rect area, const Step& /*step*/) {
    const Painter::Scope card = painter.card("tens", area);
    const bool is_wide = painter.view().shape == CanvasShape::wide;
    if (!panel.tied) {
        return paint_lines_of(painter, 0, panel.stones, is_wide ? 23 : 7,
                              area.centre() - Point{0, 35}, Role::plain);
    }
    area = is_wide ? area.inset(60, 110) : Rect::around(area.centre(), 940, 760);
    paint_place(painter, panel, 1, area.cut_left(is_wide ? 920 : 480));
    paint_place(painter, panel, 0, area);
}

}  // namespace nimstep::scene
