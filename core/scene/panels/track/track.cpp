// A track, the Nim piles that stand over it, and the arrow of a move.

#include <algorithm>

#include "core/scene/panels/painters.hpp"
#include "core/scene/panels/stacking.hpp"
#include "core/scene/panels/track/track_layout.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::scene {

using namespace text;
using namespace trace;

namespace {

constexpr float size_chip_height = 54;

/// The stretch of the track that a pile stands for, with the room over it.
Rect band_of(const HiddenPile& pile, const TrackLayout& layout, Rect above) {
    const float left = std::max(layout.x(pile.first) - layout.pitch / 2, layout.column(0).x - 12);
    const float right = layout.x(pile.last) + layout.pitch / 2;
    return Rect{left, above.y, right - left, layout.board.bottom() - above.y}.inset(2, 0);
}

void paint_lifted_stones(Painter& painter, const HiddenPile& pile, Point foot, Stacking stack) {
    const Count target = pile.target.value_or(pile.size);
    const float radius = stack.pitch * 0.43F;
    for (Count k = 0; k < pile.size; ++k) {
        paint_stone(painter, keys::hidden_stone(pile.key, k), stack.centre(k, foot), radius,
                    k < target ? Role::focus : Role::leaving)
            .motion.away.y = -30;
    }
    for (Count k = pile.size; k < target; ++k) {
        painter.add(keys::hidden_stone(pile.key, k) + "/wanted", Layer::stone,
                    Box{Rect::around(stack.centre(k, foot), 2 * radius, 2 * radius),
                        radius,
                        {},
                        painter.colors().odd,
                        2,
                        true});
    }
}

/// A pile of too many stones to draw.
void paint_lifted_bar(Painter& painter, const HiddenPile& pile, Rect room, double largest) {
    const auto height = [&, whole = room.h](Count stones) {
        return std::max(4.0F, whole * static_cast<float>(static_cast<double>(stones) / largest));
    };
    const Theme& colors = painter.colors();
    const auto [low, high] = std::minmax({pile.size, pile.target.value_or(pile.size)});
    const std::string key = keys::hidden_pile(pile.key) + "/bar";
    painter.add(key, Layer::stone, Box{room.cut_bottom(height(low)), 3, colors.lit_stone});
    if (low == high) return;
    const Color fill = high == pile.size ? stone_color(Role::leaving, colors) : Color{};
    painter.add(key + "/change", Layer::stone,
                Box{room.cut_bottom(height(high - low)), 3, fill, colors.odd, 2, true});
}

/// With `largest` past what can be drawn in stones, it is a bar.
void paint_lifted(Painter& painter, const HiddenPile& pile, Rect room, Stacking stack,
                  Count largest) {
    const std::string key = keys::hidden_pile(pile.key);
    const Rect chip =
        Rect::around(room.cut_bottom(size_chip_height).centre(),
                     std::min(room.w - 2, pile.size > 9999 ? 240.0F : 110.0F), size_chip_height);
    const Point foot{chip.centre().x, chip.y - 8};
    const Painter::Scope whole = painter.group(key, foot);
    painter.chip(key + "/box", chip, pile.role).layer = Layer::shape;
    painter.text(keys::hidden_size(pile.key), std::to_string(pile.size), chip.centre(),
                 {Face::mono_bold, 38, painter.colors().ink, Align::centre, chip.w - 6});
    if (largest <= TrackPanel::most_stones) return paint_lifted_stones(painter, pile, foot, stack);
    const Rect track{foot.x - std::min(chip.w, 60.0F) / 3, room.y + 16,
                     std::min(chip.w, 60.0F) * 2 / 3, foot.y - room.y - 16};
    paint_lifted_bar(painter, pile, track, static_cast<double>(largest));
}

void paint_hidden_piles(Painter& painter, const TrackLayout& layout, Rect above) {
    const Theme& colors = painter.colors();
    const TrackPanel& panel = *layout.panel;
    Count tallest = 4;
    for (const HiddenPile& pile : panel.piles)
        tallest = std::max({tallest, pile.size, pile.target.value_or(0)});

    const float width = layout.pitch * (panel.look == TrackPanel::Look::strip ? 1.8F : 1) - 8;
    const Stacking stack = stacking(tallest, width, above.h - size_chip_height - 20, 46);
    for (const HiddenPile& pile : panel.piles) {
        const Rect band = band_of(pile, layout, above);
        const float strength = pile.role == Role::focus ? 0.2F : 0.09F;
        painter.add(keys::hidden_band(pile.key), Layer::band,
                    Box{band, 14, mix(colors.panel, colors.focus, strength)});
        if (pile.lifted)
            paint_lifted(painter, pile, {band.x, above.y, band.w, above.h}, stack, tallest);
    }
}

void paint_track_move(Painter& painter, const TrackLayout& layout, std::span<const Point> tops) {
    const TrackPanel& panel = *layout.panel;
    const auto top_of = [&](Count number) {
        const auto cell = std::ranges::find(panel.cells, number, &TrackCell::number);
        return tops[static_cast<std::size_t>(cell - panel.cells.begin())];
    };
    const Point from = top_of(panel.arrow->from);
    const Point to = top_of(panel.arrow->to);
    const Point control{(from.x + to.x) / 2, std::min(from.y, to.y) - 64};
    paint_arrow(painter, keys::track_arrow(), {from, control, to, painter.colors().odd, 5}, 20,
                Layer::shape);
}

std::vector<Point> paint_cells(Painter& painter, const TrackLayout& layout) {
    switch (layout.panel->look) {
        case TrackPanel::Look::stairs: return paint_stairs(painter, layout);
        case TrackPanel::Look::strip: return paint_strip(painter, layout);
        case TrackPanel::Look::coins: break;
    }
    return paint_coins(painter, layout);
}

}  // namespace

TrackLayout::TrackLayout(const TrackPanel& track, Rect whole) : panel(&track), board(whole) {
    float units = track.goes_on ? TrackPanel::skip_share : 0;
    for (std::size_t i = 0; i < track.cells.size(); ++i)
        units += track.skips_before(i) ? 1 + TrackPanel::skip_share : 1;
    const float widest = track.look == TrackPanel::Look::stairs ? 280 : 190;
    pitch = std::floor(std::min(widest, board.w / std::max(units, 1.0F)));

    float at = board.centre().x - pitch * units / 2;
    const auto skip = [&] {
        skips.push_back(at + pitch * TrackPanel::skip_share / 2);
        at += pitch * TrackPanel::skip_share;
    };
    for (std::size_t i = 0; i < track.cells.size(); ++i, at += pitch) {
        if (track.skips_before(i)) skip();
        middles.push_back(at + pitch / 2);
    }
    if (track.goes_on) skip();
}

float TrackLayout::x(Count number) const {
    if (number < panel->start()) return middles.front() - pitch;
    const auto cell = std::ranges::find(panel->cells, number, &TrackCell::number);
    return middles.at(static_cast<std::size_t>(cell - panel->cells.begin()));
}

Demand demand(const TrackPanel&) { return {820, 12, 700, 90}; }

void paint(Painter& painter, const TrackPanel& panel, Rect area, const Step& /*step*/) {
    const Painter::Scope card = painter.card("track", area);
    area = area.inset(30, 14);
    painter.note("track/note", panel.note, area.cut_top(72), 30);
    if (panel.cells.empty()) {
        painter.text("track/none", "an empty board", area.centre(),
                     {Face::sans, 32, painter.colors().muted});
        return;
    }
    const bool is_tall = panel.look == TrackPanel::Look::stairs;
    const float board_height = is_tall ? area.h * 0.58F : std::min(area.h * 0.46F, 270.0F);
    Rect board =
        Rect::around(area.centre(), area.w, is_tall ? std::min(area.h, 600.0F) : board_height);
    if (panel.has_room_for_piles) board = area.cut_bottom(board_height);

    const TrackLayout layout(panel, board);
    paint_hidden_piles(painter, layout,
                       panel.has_room_for_piles ? area : Rect{board.x, board.y, board.w, 0});
    const std::vector<Point> tops = paint_cells(painter, layout);
    if (panel.arrow) paint_track_move(painter, layout, tops);
    for (std::size_t i = 0; i < layout.skips.size(); ++i) {
        for (const float dot : {-1.0F, 0.0F, 1.0F}) {
            painter.disc(
                fmt::format("track/skip/{}/{}", i, dot),
                {layout.skips[i] + dot * std::min(14.0F, layout.pitch / 8), board.bottom() - 96},
                2.5F, painter.colors().muted);
        }
    }
}

}  // namespace nimstep::scene
