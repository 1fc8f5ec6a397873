// The two tracks of coins: a strip that they slide along, and a row in which they turn over.

#include <algorithm>

#include "core/scene/panels/track/track_layout.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::scene {

using namespace text;
using namespace trace;

namespace {

/// Paints what every cell has, its number and its place for the mouse, and gives its square.
Rect paint_numbered(Painter& painter, const TrackLayout& layout, std::size_t index) {
    const TrackCell& cell = layout.panel->cells[index];
    Rect column = layout.column(index);
    const Theme& colors = painter.colors();
    painter.text(keys::track_count(cell.number), std::to_string(cell.number),
                 column.cut_bottom(52).centre(),
                 {Face::mono, 30, cell.stones > 0 ? colors.ink : colors.muted, Align::centre,
                  column.w - 10});
    const float side = std::min(layout.pitch, 140.0F);
    const Rect square =
        Rect::around(column.cut_bottom(std::max(side, 88.0F)).centre(), layout.pitch, side);
    painter.region(keys::track_cell(cell.number) + "/region", square,
                   Part{.square = Square{cell.number}});
    return square;
}

Box coin_in(Rect square, Color fill, Color rim) {
    const float side = square.h * 0.8F;
    return {Rect::around(square.centre(), side, side), side / 2, fill, rim,
            std::max(3.0F, side / 18)};
}

bool is_in_a_gap(const TrackPanel& strip, Count square) {
    return std::ranges::any_of(strip.piles, [&](const HiddenPile& gap) {
        return gap.first < square && square < gap.last;
    });
}

}  // namespace

std::vector<Point> paint_strip(Painter& painter, const TrackLayout& layout) {
    const Theme& colors = painter.colors();
    const TrackPanel& strip = *layout.panel;
    std::vector<Point> tops;
    for (std::size_t i = 0; i < strip.cells.size(); ++i) {
        const TrackCell& cell = strip.cells[i];
        const Rect square = paint_numbered(painter, layout, i);
        painter.add(keys::track_cell(cell.number) + "/square", Layer::shape,
                    Box{square.inset(2, 2), 6, colors.ground, colors.edge, 2});
        if (cell.number == 1) {
            painter.add("track/wall", Layer::shape,
                        Box{{square.x - 11, square.y - 14, 9, square.h + 28}, 3, colors.muted});
        }
        if (cell.stones > 0) {
            const Color rim = cell.leaving > 0 ? colors.odd : colors.stone;
            painter.add(keys::track_coin(cell.coin), Layer::stone,
                        coin_in(square, colors.lit_stone, rim));
        } else if (is_in_a_gap(strip, cell.number)) {
            painter.disc(keys::track_dot(cell.number), square.centre(), square.h * 0.16F,
                         colors.focus);
        }
        tops.push_back({square.centre().x, square.y - 6});
    }
    return tops;
}

std::vector<Point> paint_coins(Painter& painter, const TrackLayout& layout) {
    const Theme& colors = painter.colors();
    std::vector<Point> tops;
    for (std::size_t i = 0; i < layout.panel->cells.size(); ++i) {
        const TrackCell& cell = layout.panel->cells[i];
        const Rect square = paint_numbered(painter, layout, i);
        const bool is_head = cell.stones > 0;
        const std::string key = keys::track_face(cell.number);
        const Painter::Scope face = painter.group(key, square.centre());
        const Color rim = cell.leaving > 0 ? colors.odd : is_head ? colors.stone : colors.edge;
        painter.add(key + "/disc", Layer::stone,
                    coin_in(square, is_head ? colors.lit_stone : colors.ground, rim));
        painter.text(key + "/letter", is_head ? "H" : "T", square.centre(),
                     {Face::sans_bold, std::max(24.0F, std::floor(square.h * 0.4F)),
                      is_head ? colors.ground : colors.muted});
        tops.push_back({square.centre().x, square.y});
    }
    return tops;
}

}  // namespace nimstep::scene
