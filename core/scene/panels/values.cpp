// A row of piles and their values. Moves arc over it, splits hang under it, and the mex is below.

#include <fmt/ranges.h>

#include <algorithm>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float cell_gap = 24;
constexpr float label_room = 36;  ///< Between two arcs, for the lower one to be labelled.

/// Where each pile's cell goes.
struct Row {
    const ValuesPanel* panel = nullptr;
    Rect area;

    float pitch() const { return area.w / static_cast<float>(panel->cells.size()); }
    float x(Count pile) const {
        const auto cell = std::ranges::find(panel->cells, pile, &ValueCell::pile);
        return area.x + pitch() * (static_cast<float>(cell - panel->cells.begin()) + 0.5F);
    }
};

bool is_reached(const ValuesPanel& panel, Count pile) {
    return std::ranges::count(panel.reached, pile) > 0 ||
           std::ranges::any_of(panel.splits, [&](const SplitOption& split) {
               return split.first == pile || split.second == pile;
           });
}

void paint_cell(Painter& painter, const ValueCell& cell, const Row& row) {
    const Theme& colors = painter.colors();
    const std::string key = fmt::format("values/{}", cell.pile);
    const bool current = cell.pile == row.panel->current;
    const bool lit = current || is_reached(*row.panel, cell.pile);
    const float needed = painter.fonts().width(Face::mono_bold, 46, cell.entry) + 40;
    const float width = std::min(row.pitch() * 0.87F, std::max(needed, 130.0F));
    const Rect box = Rect::around({row.x(cell.pile), row.area.centre().y}, width, row.area.h);
    const Color outline = current ? colors.focus : colors.even;
    painter.add(key, Layer::shape,
                Box{box, 12, colors.ground, lit ? outline : colors.edge, lit ? 3.0F : 2.0F});
    painter.text(
        key + "/pile", std::to_string(cell.pile), {box.centre().x, box.y - 28},
        {Face::mono, 28, lit ? colors.ink : colors.muted, Align::centre, row.pitch() - 16});
    if (cell.entry.empty()) return;
    const bool is_number = cell.entry.front() <= '9';
    const bool quiet = cell.role == Role::plain && row.panel->current && !lit;
    painter.text(key + "/entry", cell.entry, box.centre(),
                 {is_number ? Face::mono_bold : Face::sans_bold, is_number ? 46.0F : 32.0F,
                  quiet ? colors.muted : colors.of(cell.role), Align::centre, width - 12});
}

void paint_value_row(Painter& painter, const Row& row, float left) {
    const TextStyle label{Face::sans, 26, painter.colors().muted, Align::left};
    painter.text("values/piles", "pile", {left, row.area.y - 28}, label);
    painter.text("values/name", row.panel->row_name, {left, row.area.centre().y}, label);
    const std::vector<ValueCell>& cells = row.panel->cells;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        paint_cell(painter, cells[i], row);
        if (i == 0 || cells[i].pile == cells[i - 1].pile + 1) continue;
        for (const int dot : {-1, 0, 1}) {
            const float x = row.x(cells[i].pile) - row.pitch() / 2 + 14 * static_cast<float>(dot);
            painter.disc(fmt::format("values/{}/skip/{}", cells[i].pile, dot),
                         {x, row.area.centre().y}, 3, painter.colors().muted);
        }
    }
}

/// Keyed by how many stones it takes, so that the same move slides along from pile to pile.
void paint_arcs(Painter& painter, const Row& row, Rect area) {
    const ValuesPanel& panel = *row.panel;
    const Color color = painter.colors().even;
    const auto count = static_cast<float>(panel.reached.size());
    const float rise = std::min(area.h / (count + 0.6F), 96.0F);
    const float spread = std::min(8.0F, row.pitch() * 0.4F / count);
    float rank = 0;
    for (const Count pile : panel.reached) {
        const Count taken = panel.current.value() - pile;
        const std::string key = fmt::format("values/arc/{}", taken);
        const Point from{row.x(*panel.current) + spread * (rank - (count - 1) / 2), area.bottom()};
        const Point tip{row.x(pile), area.bottom()};
        const Point neck = tip - Point{0, 16};
        const Point top{(from.x + tip.x) / 2, area.bottom() - rise * (++rank + 0.6F)};
        painter.add(key + "/up", Layer::link, Curve{from, {from.x, top.y}, top, color, 3});
        painter.add(key + "/down", Layer::link, Curve{top, {tip.x, top.y}, neck, color, 3});
        painter.add(key + "/head", Layer::link, Wedge{tip, neck, 18, color});
        if (rise < label_room) continue;
        // The next arc out comes down close on the right.
        const Point label = top - Point{rank < count ? 16.0F : 0.0F, 18};
        painter.text(key, fmt::format("−{}", taken), label, {Face::mono, 26, color});
    }
}

/// The stones in a line, parted where the move splits them.
void paint_parts(Painter& painter, const std::string& key, const SplitOption& split, Rect area) {
    constexpr Count most_stones = 24;
    const Count stones = split.first + split.second;
    if (stones > most_stones) return;
    const float pitch = std::min(20.0F, area.w / static_cast<float>(stones + 1));
    const float left = area.centre().x - pitch * static_cast<float>(stones) / 2;
    for (Count i = 0; i < stones; ++i) {
        const auto place = static_cast<float>(i < split.second ? i : i + 1);
        painter.disc(fmt::format("{}/stone/{}", key, i), {left + pitch * place, area.centre().y},
                     pitch * 0.42F, painter.colors().lit_stone);
    }
}

void paint_split(Painter& painter, const std::string& key, const SplitOption& split, const Row& row,
                 Rect area) {
    const Theme& colors = painter.colors();
    const float x = area.centre().x;
    painter.chip(key, area, Role::even);
    for (const bool first : {true, false}) {
        painter.line(fmt::format("{}/link/{}", key, first), {x, area.y},
                     {row.x(first ? split.first : split.second), row.area.bottom()},
                     mix(colors.panel, colors.even, 0.7F), 2);
    }
    paint_parts(painter, key, split, {area.x + 12, area.y + 10, area.w - 24, 28});
    painter.text(key + "/parts", fmt::format("{} and {}", split.second, split.first),
                 {x, area.y + 56}, {Face::sans, 24, colors.muted, Align::centre, area.w - 20});
    if (split.working.empty()) return;
    painter.text(key + "/working", split.working, {x, area.y + 94},
                 {Face::mono_bold, 28, colors.ink, Align::centre, area.w - 20});
}

void paint_splits(Painter& painter, const Row& row, Rect area) {
    constexpr float narrowest = 224;
    constexpr float fold_width = 116;
    const std::vector<SplitOption>& splits = row.panel->splits;
    const auto fitting = static_cast<std::size_t>((area.w - fold_width) / narrowest);
    const std::size_t shown = std::min(splits.size(), fitting);
    if (shown == 0) return;
    if (shown < splits.size()) {
        painter.text("values/more", fmt::format("+{} more", splits.size() - shown),
                     area.cut_right(fold_width).centre(), {Face::sans, 24, painter.colors().muted});
    }
    const auto count = static_cast<float>(shown);
    const float pitch = std::min(area.w / count, row.pitch() > 300 ? 900.0F : 280.0F);
    area = Rect::around(area.centre(), pitch * count, area.h);
    for (std::size_t i = 0; i < shown; ++i) {
        paint_split(painter, fmt::format("values/split/{}", i), splits[i], row,
                    area.cut_left(pitch).inset(6, 0));
    }
}

void paint_tile(Painter& painter, const MexWorking& mex, Count value, Rect tile) {
    const Theme& colors = painter.colors();
    const std::string key = fmt::format("mex/{}", value);
    const bool seen = std::ranges::binary_search(mex.seen, value);
    const bool is_gap = value == mex.gap;
    const Color missing = is_gap ? colors.focus : colors.muted;
    painter.add(key, Layer::shape,
                Box{tile, 12, seen ? colors.wash(Role::even) : colors.panel,
                    seen ? colors.even : missing.faded(is_gap ? 1 : 0.4F), 3, !seen});
    painter.text(key + "/value", std::to_string(value), tile.centre(),
                 {Face::mono_bold, std::min(50.0F, tile.h * 0.55F), seen ? colors.ink : missing,
                  Align::centre, tile.w - 10});
    if (!is_gap) return;
    painter.text("mex/gap", "first gap", {tile.centre().x, tile.bottom() + 24},
                 {Face::sans, 26, colors.focus});
}

/// "mex{0, 2, 3} = 1". In a long set, dots stand for the middle of a run, and never hide a gap.
Prose formula(const MexWorking& mex) {
    constexpr std::size_t most_in_full = 7;
    const std::vector<Count>& seen = mex.seen;
    std::vector<std::string> values;
    for (std::size_t first = 0; first < seen.size(); ++first) {
        values.push_back(std::to_string(seen[first]));
        std::size_t last = first;
        while (last + 1 < seen.size() && seen[last + 1] == seen[last] + 1) ++last;
        if (seen.size() <= most_in_full || last - first < 3) continue;
        values.insert(values.end(), {"…", std::to_string(seen[last])});
        first = last;
    }
    return {{fmt::format("mex{{{}}} = ", fmt::join(values, ", "))},
            mex.gap ? Span{std::to_string(*mex.gap), Role::focus} : Span{"?", Role::dimmed}};
}

void paint_mex(Painter& painter, const MexWorking& mex, Rect area) {
    const Theme& colors = painter.colors();
    const Rect heading = area.cut_top(area.h * 0.32F);
    painter.text("mex/name", "values one move away", {heading.x, heading.centre().y},
                 {Face::sans, 26, colors.muted, Align::left});
    painter.spans("mex/formula", formula(mex), {heading.right(), heading.centre().y},
                  {Face::mono_bold, 38, colors.ink, Align::right, heading.w - 300});
    area.cut_bottom(52);
    const Count tiles = std::max<Count>(mex.seen.empty() ? 0 : mex.seen.back() + 2, 5);
    const float side = std::min(area.h, 104.0F);
    const float pitch = std::min(side * 1.25F, (area.w - 40) / static_cast<float>(tiles));
    area = Rect::around(area.centre(), pitch * static_cast<float>(tiles), side);
    for (Count value = 0; value < tiles; ++value)
        paint_tile(painter, mex, value, area.cut_left(pitch).inset(pitch * 0.08F, 0));
}

}  // namespace

Demand demand(const ValuesPanel&) { return {1000, 3}; }

void paint(Painter& painter, const ValuesPanel& panel, Rect area, const Step& /*step*/) {
    const Rect below = area.cut_bottom(panel.can_split ? 186 : 250);
    area.cut_bottom(cell_gap);
    painter.card("values", area);
    painter.card("mex", below);
    if (panel.mex) {
        paint_mex(painter, *panel.mex, below.inset(28, 0));
    } else {
        painter.note("values/note", panel.note, below.inset(40, 16), 32);
    }

    area = area.inset(28, 20);
    const Rect splits = area.cut_bottom(panel.can_split ? 120 : 0);
    area.cut_bottom(panel.can_split ? 56 : 8);
    Row row{&panel, area.cut_bottom(panel.can_split ? 72 : 88)};
    row.area.cut_left(std::max(84.0F, painter.fonts().width(Face::sans, 26, panel.row_name) + 16));
    paint_value_row(painter, row, area.x);
    area.cut_bottom(52);
    area.cut_top(24);
    if (!panel.reached.empty()) paint_arcs(painter, row, area);
    paint_splits(painter, row, splits);
}

}  // namespace nimstep::scene
