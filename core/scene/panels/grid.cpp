// Wythoff's board, with the corner at the bottom left.

#include <algorithm>
#include <numbers>

#include "core/scene/panels/painters.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::scene {

using namespace text;
using namespace trace;

namespace {

struct QueenBoard {
    Rect rect;
    Count last = 0;

    bool has_squares() const { return last <= GridPanel::last_with_squares; }
    float pitch() const { return has_squares() ? rect.w / static_cast<float>(last + 1) : 26; }

    /// From the corner square, as a share of the way to the last.
    Point at(double across, double up) const {
        const double span = rect.w - pitch();
        return {rect.x + pitch() / 2 + static_cast<float>(across * span),
                rect.bottom() - pitch() / 2 - static_cast<float>(up * span)};
    }
    Point centre(Square square) const {
        const auto whole = static_cast<double>(last);
        return at(static_cast<double>(square.column) / whole,
                  static_cast<double>(square.row) / whole);
    }
    Rect place(Square square) const { return Rect::around(centre(square), pitch(), pitch()); }
};

void paint_axes(Painter& painter, const GridPanel& panel, const QueenBoard& board) {
    const Theme& colors = painter.colors();
    const Count stride = board.pitch() >= 30 ? 1 : 5;
    const auto label = [&](bool lit, Align align) {
        return TextStyle{lit ? Face::mono_bold : Face::mono, board.pitch() > 50 ? 28.0F : 22.0F,
                         lit ? colors.focus : colors.muted, align};
    };
    for (Count n = 0; n <= (board.has_squares() ? board.last : 0); n += stride) {
        const Point middle = board.centre({n, n});
        painter.text(keys::grid_column(n), std::to_string(n), {middle.x, board.rect.bottom() + 22},
                     label(panel.queen && panel.queen->column == n, Align::centre));
        painter.text(keys::grid_row(n), std::to_string(n), {board.rect.x - 12, middle.y},
                     label(panel.queen && panel.queen->row == n, Align::right));
    }
    const TextStyle name{Face::sans, 24, colors.muted, Align::left};
    painter.text("grid/across", "pile 0", {board.rect.right() + 16, board.rect.bottom() + 22},
                 name);
    painter.text("grid/up", "pile 1", {board.rect.x - 44, board.rect.y - 22}, name);
}

void paint_squares(Painter& painter, const GridPanel& panel, const QueenBoard& board) {
    const Theme& colors = painter.colors();
    const Rect& rect = board.rect;
    painter.add("grid/board", Layer::band, Box{rect, 0, colors.ground, colors.edge, 2});
    for (Count n = 0; board.has_squares() && n <= board.last; ++n) {
        const Rect own = board.place({n, n});
        painter.line(fmt::format("grid/line/up/{}", n), {own.x, rect.y}, {own.x, rect.bottom()},
                     colors.edge, 1);
        painter.line(fmt::format("grid/line/across/{}", n), {rect.x, own.y}, {rect.right(), own.y},
                     colors.edge, 1);
        for (Count row = 0; row <= board.last; ++row) {
            const Square square{n, row};
            const std::string key = fmt::format("grid/square/{}/{}", n, row);
            std::get<Box>(painter.region(key, board.place(square), Part{.square = square}).shape)
                .radius = 2;
            if (!panel.is_struck(square)) continue;
            painter
                .add(keys::grid_won(n, row), Layer::band,
                     Box{board.place(square).inset(1, 1), 2, mix(colors.ground, colors.odd, 0.26F)})
                .motion.delay =
                static_cast<float>(std::max(n, row)) / static_cast<float>(board.last);
        }
    }
}

/// Each grows out of the square.
void paint_rays(Painter& painter, const std::string& key, const QueenBoard& board, Square from,
                std::span<const Square> ends, Color color) {
    const Painter::Scope whole = painter.group(key, board.centre(from));
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (ends[i] == from) continue;
        painter
            .add(fmt::format("{}/{}", key, i), Layer::shape,
                 Curve{board.centre(from), (board.centre(from) + board.centre(ends[i])) * 0.5F,
                       board.centre(ends[i]), color, 5})
            .motion.grows = true;
    }
}

void paint_lost(Painter& painter, const GridPanel& panel, const QueenBoard& board) {
    const Theme& colors = painter.colors();
    for (std::size_t i = 0; i < panel.lost.size(); ++i) {
        const auto [column, row] = panel.lost[i];
        painter.disc(keys::grid_lost(column, row), board.centre(panel.lost[i]),
                     board.pitch() * 0.38F, colors.even);
        if (i + panel.striking < panel.lost.size()) continue;
        const Count slant = board.last - std::max(column, row);
        paint_rays(painter, fmt::format("grid/strike/{}/{}", column, row), board, panel.lost[i],
                   std::array<Square, 3>{
                       {{board.last, row}, {column, board.last}, {column + slant, row + slant}}},
                   colors.odd);
    }
}

void paint_golden_lines(Painter& painter, const QueenBoard& board) {
    const Point corner = board.at(0, 0);
    const Painter::Scope whole = painter.group("grid/golden", corner);
    const Color color = painter.colors().even.faded(0.75F);
    const double lesser = 1 / std::numbers::phi;
    painter.line("grid/golden/steep", corner, board.at(lesser, 1), color, 3).motion.grows = true;
    painter.line("grid/golden/gentle", corner, board.at(1, lesser), color, 3).motion.grows = true;
}

/// A crown on a disc.
void paint_queen(Painter& painter, Point at, float radius) {
    const Theme& colors = painter.colors();
    const std::string key = keys::queen();
    const Painter::Scope whole = painter.group(key, at);
    painter.add(key + "/disc", Layer::stone,
                Box{Rect::around(at, 2 * radius, 2 * radius), radius, colors.lit_stone,
                    colors.focus, radius / 8});
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
        painter.add(fmt::format("{}/point/{}", key, side), Layer::stone,
                    Wedge{at + Point{side * 0.56F, side == 0 ? -0.58F : -0.4F} * radius,
                          at + Point{side * 0.2F, 0.4F} * radius, radius * 0.5F, colors.ground});
    }
}

void paint_play(Painter& painter, const GridPanel& panel, const QueenBoard& board) {
    const Theme& colors = painter.colors();
    const auto [column, row] = *panel.queen;
    const Point at = board.centre(*panel.queen);
    if (const Count slant = std::min(column, row); panel.shows_moves) {
        paint_rays(painter, fmt::format("grid/moves/{}/{}", column, row), board, *panel.queen,
                   std::array<Square, 3>{{{0, row}, {column, 0}, {column - slant, row - slant}}},
                   colors.focus.faded(0.7F));
    }
    if (const Point to = board.centre(panel.goal.value_or(*panel.queen));
        std::hypot(to.x - at.x, to.y - at.y) > 14)
        paint_arrow(painter, "grid/arrow", {at, (at + to) * 0.5F, to, colors.ink, 5},
                    std::min(22.0F, board.pitch() * 0.6F), Layer::shape);
    paint_queen(painter, at, std::max(board.pitch() * 0.44F, 13.0F));
}

}  // namespace

Demand demand(const GridPanel&) { return {760, 8, 746, 100}; }

void paint(Painter& painter, const GridPanel& panel, Rect area, const Step& /*step*/) {
    const Painter::Scope card = painter.card("grid", area);
    area = area.inset(20, 10);
    painter.note("grid/note", panel.note, area.cut_bottom(54), 28);
    const float side = std::floor(std::min(area.w - 170, area.h - 84));
    const QueenBoard board{Rect::around(area.centre(), side, side), panel.last};
    paint_squares(painter, panel, board);
    paint_axes(painter, panel, board);
    if (panel.golden_lines) paint_golden_lines(painter, board);
    paint_lost(painter, panel, board);
    if (panel.queen) paint_play(painter, panel, board);
}

}  // namespace nimstep::scene
