// A row of piles and their values. Moves arc over it, splits hang under it, and the mex is below.

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/base/wording.hpp"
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
               return std::ranges::count(split.parts, pile) > 0;
           });
}

void paint_cell(Painter& painter, const ValueCell& cell, const Row& row) {
    const Theme& colors = painter.colors();
    const std::string key = keys::cell(cell.pile);
    const bool current = cell.pile == row.panel->current;
    const bool lit = current || is_reached(*row.panel, cell.pile);
    const float needed = painter.fonts().width(Face::mono_bold, 46, cell.entry) + 40;
    const float width = std::min(row.pitch() * 0.87F, std::max(needed, 130.0F));
    const Rect box = Rect::around({row.x(cell.pile), row.area.centre().y}, width, row.area.h);
    const Color outline = current ? colors.focus : colors.lit_stone;
    const Painter::Scope whole = painter.group(key, box.centre());
    painter.add(key + "/box", Layer::shape,
                Box{box, 12, colors.ground, lit ? outline : colors.edge, lit ? 3.0F : 2.0F});
    painter.text(
        key + "/pile", std::to_string(cell.pile), {box.centre().x, box.y - 28},
        {Face::mono, 28, lit ? colors.ink : colors.muted, Align::centre, row.pitch() - 16});
    if (cell.entry.empty()) return;
    const bool is_number = cell.entry.front() <= '?';
    const bool quiet = cell.role == Role::plain && row.panel->current && !lit;
    painter.text(keys::cell_entry(cell.pile), cell.entry, box.centre(),
                 {is_number ? Face::mono_bold : Face::sans_bold, is_number ? 46.0F : 32.0F,
                  quiet ? colors.muted : colors.of(cell.role), Align::centre, width - 12});
}

void paint_value_row(Painter& painter, const Row& row, float left) {
    const TextStyle label{Face::sans, 26, painter.colors().muted, Align::left};
    painter.text("values/piles", "size", {left, row.area.y - 28}, label);
    painter.text("values/name", row.panel->row_name, {left, row.area.centre().y}, label);
    const std::vector<ValueCell>& cells = row.panel->cells;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        paint_cell(painter, cells[i], row);
        if (i == 0 || cells[i].pile == cells[i - 1].pile + 1) continue;
        for (const int dot : {-1, 0, 1}) {
            // Between cells that stand close, the dots stand upright.
            const Point apart = row.pitch() < 240 ? Point{0, 14} : Point{14, 0};
            const Point middle{row.x(cells[i].pile) - row.pitch() / 2, row.area.centre().y};
            painter.disc(fmt::format("values/{}/skip/{}", cells[i].pile, dot),
                         middle + apart * static_cast<float>(dot), 3, painter.colors().muted);
        }
    }
}

/// Keyed by how many stones it takes, so that the same move slides along from pile to pile.
void paint_arcs(Painter& painter, const Row& row, Rect area) {
    const ValuesPanel& panel = *row.panel;
    const Color color = painter.colors().lit_stone;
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
        const Painter::Scope arc = painter.group(key, from);
        const auto add = [&](std::string part, Shape shape) {
            painter.add(std::move(part), Layer::link, std::move(shape)).motion.grows = true;
        };
        add(keys::arc_up(taken), Curve{from, {from.x, top.y}, top, color, 3});
        add(keys::arc_down(taken), Curve{top, {tip.x, top.y}, neck, color, 3});
        add(key + "/head", Wedge{tip, neck, 18, color});
        if (rise < label_room) continue;
        // The next arc out comes down close on the right.
        const Point label = top - Point{rank < count ? 16.0F : 0.0F, 18};
        painter.text(key, fmt::format("−{}", taken), label, {Face::mono, 26, color});
    }
}

void paint_split(Painter& painter, std::size_t index, const Row& row, Rect area) {
    const SplitOption& split = row.panel->splits[index];
    const std::string key = fmt::format("values/split/{}", index);
    const Theme& colors = painter.colors();
    const float x = area.centre().x;
    painter.chip(key, area, Role::plain);
    for (std::size_t i = 0; i < std::min<std::size_t>(split.parts.size(), 4); ++i) {
        if (std::ranges::count(row.panel->cells, split.parts[i], &ValueCell::pile) == 0) continue;
        painter.line(fmt::format("{}/link/{}", key, i), {x, area.y},
                     {row.x(split.parts[i]), row.area.bottom()}, colors.stone, 2);
    }
    paint_parts(painter, key, split.parts, {area.x + 12, area.y + 10, area.w - 24, 28});
    painter.text(
        key + "/parts",
        split.parts.size() == 2 ? listed(in_digits(split.parts)) : sum_of_parts(split.parts),
        {x, area.y + 56}, {Face::sans, 24, colors.muted, Align::centre, area.w - 20});
    if (split.working.empty()) return;
    painter.text(keys::split_value(index), split.working, {x, area.y + 94},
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
        painter.fold("values/split/");
        painter.text("values/more", fmt::format("+{} more", splits.size() - shown),
                     area.cut_right(fold_width).centre(), {Face::sans, 24, painter.colors().muted});
    }
    const auto count = static_cast<float>(shown);
    const float pitch = std::min(area.w / count, row.pitch() > 300 ? 900.0F : 280.0F);
    area = Rect::around(area.centre(), pitch * count, area.h);
    for (std::size_t i = 0; i < shown; ++i) {
        paint_split(painter, i, row, area.cut_left(pitch).inset(6, 0));
    }
}

/// A long table shows the pile in hand, those that its moves leave, and then the nearest.
ValuesPanel in_view(ValuesPanel panel) {
    constexpr std::size_t most_cells = 17;
    if (panel.cells.size() <= most_cells) return panel;
    const Count current = panel.current.value_or(0);
    std::set<Count> kept{current};
    const auto keep = [&](Count pile) {
        if (kept.size() < most_cells) kept.insert(pile);
    };
    std::ranges::for_each(panel.reached, keep);
    for (Count pile = current; pile > 0; --pile) keep(pile - 1);
    for (const ValueCell& cell : panel.cells) keep(cell.pile);
    std::erase_if(panel.cells, [&](const ValueCell& cell) { return !kept.contains(cell.pile); });
    std::erase_if(panel.reached, [&](Count pile) { return !kept.contains(pile); });
    return panel;
}

}  // namespace

Demand demand(const ValuesPanel& panel) { return {960, 3, 746, panel.can_split ? 0.0F : 100.0F}; }

void paint(Painter& painter, const ValuesPanel& whole, Rect area, const Step& /*step*/) {
    const ValuesPanel panel = in_view(whole);
    if (panel.cells.size() < whole.cells.size()) painter.fold("values/");
    const Rect below = area.cut_bottom(panel.can_split ? 186 : 250);
    area.cut_bottom(cell_gap);
    if (const Painter::Scope card = painter.card("mex", below); panel.mex) {
        paint_tray(painter, *panel.mex, below.inset(28, 0));
    } else {
        painter.note("values/note", panel.note, below.inset(40, 16), 32);
    }

    const Painter::Scope card = painter.card("values", area);
    area = area.inset(28, 20);
    const Rect splits = area.cut_bottom(panel.can_split ? 120 : 0);
    area.cut_bottom(panel.can_split ? 56 : 8);
    Row row{&panel, area.cut_bottom(panel.can_split ? 72 : 88)};
    row.area.cut_left(std::max(84.0F, painter.fonts().width(Face::sans, 26, panel.row_name) + 16));
    paint_value_row(painter, row, area.x);
    area.cut_bottom(52);
    if (const std::size_t more = whole.reached.size() - panel.reached.size(); more > 0) {
        painter.text("values/unseen", fmt::format("+{} more", more), {area.x, area.y + 8},
                     {Face::sans, 24, painter.colors().muted, Align::left});
    }
    area.cut_top(24);
    if (!panel.reached.empty()) {
        paint_arcs(painter, row, area);
    } else if (panel.mex) {
        painter.note("values/rule", panel.note, area, 32);
    }
    paint_splits(painter, row, splits);
}

}  // namespace nimstep::scene
