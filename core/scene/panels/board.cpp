// Numbers in chalk, on a slate in a wooden frame.

#include <algorithm>
#include <cmath>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr Color slate = Color::hex(0x1b342c);
constexpr Color wood = Color::hex(0x7b5a3a);
constexpr Color shelf = Color::hex(0x98734b);

/// Room for one of the small lines above and below a number.
constexpr float small_line = 30;

/// The slate is dark in every theme, so the chalk is always light.
Color chalk(Role role) { return theme(ThemeName::dark).of(role); }

struct BoardGrid {
    std::size_t across = 1;
    float width = 0;  ///< Of a cell.
    float height = 0;
    float size = 0;  ///< Of the digits.
};

/// The arrangement that gives the largest digits. Once they are large, no row is added.
BoardGrid best_grid(std::size_t count, float digits_width, Rect area) {
    constexpr float large_enough = 80;
    BoardGrid best;
    for (std::size_t rows = 1; rows <= count && best.size < large_enough; ++rows) {
        const std::size_t across = (count + rows - 1) / rows;
        const float width = area.w / static_cast<float>(across);
        const float height = area.h / static_cast<float>(rows);
        // Large digits need a wider gap, or neighbours read as one number.
        const float widest = std::min((width - 36) / digits_width, width / (digits_width + 1));
        const float size = std::floor(std::min({widest, height - 2 * small_line - 24, 120.0F}));
        if (width < 108 || size <= best.size) continue;
        best = {across, std::min(width, size * digits_width + 140),
                std::min(height, size + 2 * small_line + 70), size};
    }
    return best;
}

/// Gives the slate.
Rect paint_frame(Painter& painter, Rect area) {
    const Rect ledge = area.cut_bottom(16);
    painter.add("board", Layer::card, Box{area.inset(6, 0), 10, slate, wood, 14});
    painter.add("board/ledge", Layer::shape, Box{{ledge.x, ledge.y - 6, ledge.w, 22}, 6, shelf});
    painter.add("board/stick", Layer::stone,
                Box{{ledge.x + 48, ledge.y - 17, 64, 11}, 5, chalk(Role::plain)});
    painter.add("board/duster", Layer::stone,
                Box{{ledge.right() - 140, ledge.y - 28, 92, 22}, 5, Color::hex(0x59616e)});
    return area.inset(30, 26);
}

void paint_chalk_number(Painter& painter, const BoardNumber& number, Rect cell, float size,
                        bool live) {
    const std::string key = fmt::format("board/{}", number.place);
    const Point centre = cell.centre();
    const Painter::Scope whole = painter.group(key, centre);
    const Point to_place{0, -0.42F * size - 0.7F * small_line};
    const Point to_mark{0, 0.58F * size + 0.45F * small_line};
    painter.text(key + "/place", fmt::format("#{}", number.place), centre + to_place,
                 {Face::sans, 22, chalk(Role::dimmed), Align::centre, cell.w - 8});
    const Rect digits = Rect::around(centre, cell.w - 20, 0.5F * size);
    if (number.erased || number.cancelled) {
        painter.add(key + "/smudge", Layer::band,
                    Box{digits, digits.h / 2, chalk(Role::plain).faded(0.09F)});
    } else {
        painter.text(keys::board_number(number.place), std::to_string(number.value), centre,
                     {Face::mono_bold, size, chalk(number.role), Align::centre, cell.w - 16});
        if (live) painter.region(key + "/region", cell, trace::Part{number.place});
    }
    if (number.role == Role::leaving) {
        painter.line(key + "/strike", {digits.x, digits.bottom()}, {digits.right(), digits.y},
                     chalk(number.role), 5);
    }
    if (!number.mark.text.empty()) {
        painter.text(keys::board_mark(number.place), number.mark.text, centre + to_mark,
                     {Face::sans_bold, size > 60 ? 30.0F : 22.0F, chalk(number.mark.role),
                      Align::centre, cell.w - 8});
    }
}

/// Only `live` numbers, those of the user's own position, answer to the mouse.
void paint_numbers(Painter& painter, const BoardPanel& panel, Rect area, bool live) {
    const std::size_t count = panel.numbers.size();
    if (count == 0) {
        painter.text("board/none", "no numbers", area.centre(),
                     {Face::sans, 32, chalk(Role::dimmed)});
        return;
    }
    const BoardGrid grid = best_grid(
        count, painter.fonts().width(Face::mono_bold, 1, std::to_string(panel.largest)), area);
    const std::size_t rows = (count + grid.across - 1) / grid.across;
    Rect all = Rect::around(area.centre(), grid.width * static_cast<float>(grid.across),
                            grid.height * static_cast<float>(rows));
    Rect row;
    for (std::size_t i = 0; i < count; ++i) {
        if (i % grid.across == 0) row = all.cut_top(grid.height);
        const Rect cell = row.cut_left(grid.width).inset(3, 1);
        paint_chalk_number(painter, panel.numbers[i], cell, grid.size, live);
        if (panel.numbers[i].role == Role::focus)
            painter.add("board/ring", Layer::shape, Box{cell, 18, {}, chalk(Role::focus), 3});
    }
}

void paint_folds(Painter& painter, const BoardPanel& panel, Rect area) {
    const float y = area.centre().y;
    if (panel.before > 0) {
        painter.text("board/before", fmt::format("← {} more", panel.before), {area.x + 8, y},
                     {Face::sans, 24, chalk(Role::dimmed), Align::left});
    }
    if (panel.after > 0) {
        painter.text("board/after", fmt::format("{} more →", panel.after), {area.right() - 8, y},
                     {Face::sans, 24, chalk(Role::dimmed), Align::right});
    }
}

void paint_figures(Painter& painter, const BoardPanel& panel, Rect area) {
    painter.line("board/rule", {area.x + 8, area.y}, {area.right() - 8, area.y},
                 chalk(Role::plain).faded(0.35F), 2);
    area.cut_top(6);
    const float pitch = area.h / static_cast<float>(panel.figures.size());
    for (std::size_t i = 0; i < panel.figures.size(); ++i) {
        const std::string key = fmt::format("board/figure/{}", i);
        const Point at = area.cut_top(pitch).centre();
        const Painter::Scope figure = painter.group(key, at);
        painter.spans(key, panel.figures[i], at,
                      {Face::mono_bold, 34, chalk(Role::plain), Align::centre, area.w - 8},
                      theme(ThemeName::dark));
    }
}

}  // namespace

Demand demand(const BoardPanel&) { return {524, 8, 680, 100}; }

void paint(Painter& painter, const BoardPanel& panel, Rect area, const Step& step) {
    const Painter::Scope whole = painter.group("board", area.centre());
    area = paint_frame(painter, area);
    painter.text("board/heading", panel.heading.text, area.cut_top(50).centre(),
                 {Face::sans, 32, chalk(panel.heading.role), Align::centre, area.w});
    area.cut_bottom(4);
    if (!panel.figures.empty()) paint_figures(painter, panel, area.cut_bottom(100));
    if (panel.before + panel.after > 0) paint_folds(painter, panel, area.cut_bottom(44));
    paint_numbers(painter, panel, area, step.piles.has_value());
}

}  // namespace nimstep::scene
