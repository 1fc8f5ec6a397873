// Piles as rows of bundles, and beside or under them the same rows as binary digits.

#include <algorithm>

#include "core/scene/panels/bundle_columns.hpp"
#include "core/scene/panels/bundle_digits.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

/// A name over a number.
void paint_stacked_label(Painter& painter, const std::string& key, const std::string& name,
                         std::optional<Count> value, Role role, Rect area) {
    const Theme& colors = painter.colors();
    const Point centre = area.centre() + Point{6, 0};
    const float size = std::clamp(std::floor(area.h * 0.5F), smallest_text, 56.0F);
    painter.text(key + "/name", name, centre - Point{0, size / 2 + 4},
                 {Face::sans, area.h < 90 ? 22.0F : 26.0F,
                  role == Role::focus ? colors.focus : colors.muted, Align::centre, area.w - 40});
    if (!value) return;
    painter.text(key + "/value", std::to_string(*value), centre + Point{0, size / 8 + 9},
                 {Face::mono_bold, size, colors.of(role), Align::centre, area.w - 44});
}

/// A name on the left and a number on the right of it.
void paint_label(Painter& painter, const std::string& key, const std::string& name,
                 std::optional<Count> value, Role role, Rect area) {
    if (area.w < 240) return paint_stacked_label(painter, key, name, value, role, area);
    const Theme& colors = painter.colors();
    const float y = area.centre().y;
    const Item& words =
        painter.text(key + "/name", name, {area.x + bundles_margin, y},
                     {Face::sans, 26, role == Role::focus ? colors.focus : colors.muted,
                      Align::left, value ? 120.0F : 220.0F});
    if (!value) return;
    const float right = area.right() - 18;
    painter.text(key + "/value", std::to_string(*value), {right, y},
                 {Face::mono_bold, std::min(52.0F, std::floor(area.h * 0.9F)), colors.of(role),
                  Align::right, right - bounds(words.shape).right() - 12});
}

/// Until its columns are tied, all that a row has there is loose stones.
Part part_of(const BundleRow& row, std::size_t index, int bit) {
    return {.pile = row.pile,
            .bit = bit,
            .slot = Slot{index, has_bit(row.loose, bit) ? Slot::tray : bit}};
}

/// Beside a nim-sum, what is loose is about to be taken, and no longer counts.
std::optional<Count> size_of(const BundlesPanel& panel, const BundleRow& row) {
    if (!row.pile || row.unread) return std::nullopt;
    return panel.summed ? row.value : row.value + row.spare;
}

/// Where there is work to do, the empty places show.
void paint_slots(Painter& painter, const BundlesPanel& panel, const BundleGrid& grid,
                 std::size_t index) {
    using enum BundlesPanel::Task;
    const BundleRow& row = panel.rows[index];
    const bool invites = (panel.task == set && row.pile) ||
                         (row.spare > 0 && (row.role == Role::focus || panel.task == take));
    for (int bit = grid.bits().high; bit >= grid.bits().low; --bit) {
        const std::string key = keys::bundle_slot(row.key, bit);
        painter.region(key, grid.slot(index, bit), part_of(row, index, bit));
        if (!invites || has_bit(row.value, bit)) continue;
        const Rect place = grid.bundle(index, bit);
        painter.add(key + "/place", Layer::band,
                    Box{place,
                        std::min({place.w, place.h, 72.0F}) / 2,
                        {},
                        painter.colors().muted.faded(0.55F),
                        2,
                        true});
    }
    if (panel.tray) {
        painter.region(keys::bundle_row(row.key) + "/tray", grid.tray_slot(index),
                       Part{.slot = Slot{index, Slot::tray}});
    }
}

void paint_tray_column(Painter& painter, const BundlesPanel& panel, const BundleGrid& grid) {
    const Theme& colors = painter.colors();
    Rect column = grid.tray().inset(4, 0);
    column.h = grid.rows().rule - 8 - column.y;
    painter.add("bundles/tray", Layer::band, Box{column, 12, colors.ground.faded(0.6F)});
    painter.text("bundles/tray/name", panel.summed ? "to take" : "loose",
                 {column.centre().x, grid.rows().heading}, {Face::sans, 30, colors.muted});
}

void paint_row(Painter& painter, const BundlesPanel& panel, const BundleGrid& grid,
               std::size_t index, Rect area) {
    const BundleRow& row = panel.rows[index];
    const std::string key = keys::bundle_row(row.key);
    const BitWindow& bits = grid.bits();
    const Rect first = grid.slot(index, bits.high);
    const Rect label{area.x, first.y, grid.labels().w, first.h};
    const Rect whole{area.x + 12, first.y, area.w - 24, first.h};
    if (row.role == Role::focus)
        painter.add("bundles/current", Layer::shape,
                    Box{whole, 14, {}, painter.colors().focus.faded(0.55F), 2});

    // Rows that are not bundled yet lie across the columns, and belong to none.
    const bool has_turns = row.loose != 0
                               ? is_headed(panel, bits.high)
                               : std::ranges::count(panel.rows, Role::focus, &BundleRow::role) > 0;
    const bool waits =
        has_turns && row.role != Role::focus && (row.loose != 0 || panel.is_unbegun(row));
    const Painter::Scope group = painter.group(key, whole.centre(), waits ? 0.4F : 1);
    paint_label(painter, key, row.name, size_of(panel, row), row.role, label);
    paint_bundles(painter, row, grid, index);
    if (row.loose == 0) {
        const float y = first.centre().y - 6;
        paint_dots(painter, panel, bits, key, {first.x - 26, y},
                   {grid.column(bits.low).right() + 22, y});
    }
    if (row.pile) painter.region(key + "/region", label.inset(12, 0), trace::Part{row.pile});
    paint_slots(painter, panel, grid, index);
}

void paint_parity(Painter& painter, const BundlesPanel& panel, const BundleGrid& grid, int bit) {
    const bool odd = has_bit(panel.nim_sum(), bit);
    // A folded row may hide pairs.
    const bool empty = std::ranges::all_of(
        panel.rows, [&](const BundleRow& row) { return row.pile && !has_bit(row.value, bit); });
    const Rect column = grid.column(bit);
    const Color color = parity_color(odd, painter.colors());
    const std::string key = keys::bundle_parity(bit);
    const Painter::Scope words = painter.group(key, column.centre());
    const char* const when_even = empty ? "none" : "paired";
    const char* const when_odd = column.w < 110 ? "extra" : "left over";
    painter.text(key, odd ? when_odd : when_even, {column.centre().x, grid.rows().total + 4},
                 {Face::sans_bold, column.w < 150 ? 24.0F : 30.0F, color});
    painter.text(key + "/word", odd ? "odd" : "even", {column.centre().x, grid.rows().parity},
                 {Face::sans, 24, color});
}

void paint_fallen(Painter& painter, const BundlesPanel& panel, const BundleGrid& grid) {
    BundleRow total{.key = "total", .value = panel.fallen};
    for (const int bit : bits_of(panel.fallen))
        total.bundles.push_back({bit, weight(bit), weight(bit), Role::odd});
    paint_bundles(painter, total, grid, panel.rows.size());
}

void paint_table(Painter& painter, const BundlesPanel& panel, const BundleGrid& grid, Rect area) {
    const TableRows& rows = grid.rows();
    const Painter::Scope card = painter.card("bundles", area);
    if (grid.bits().folded) painter.fold("bundles/");
    for (int bit = grid.bits().high; bit >= grid.bits().low; --bit) {
        paint_column(painter, panel, fmt::format("bundles/column/{}", bit), bit, grid.column(bit),
                     rows);
        if (has_bit(panel.paired & ~panel.fallen, bit)) paint_parity(painter, panel, grid, bit);
    }
    for (std::size_t i = 0; i < panel.rows.size(); ++i) paint_row(painter, panel, grid, i, area);
    if (panel.tray) paint_tray_column(painter, panel, grid);
    paint_links(painter, panel, grid);
    paint_fallen(painter, panel, grid);
    if (panel.rows.empty()) {
        painter.text("bundles/none", "no piles", {area.x + bundles_margin, rows.y(0)},
                     {Face::sans, 26, painter.colors().muted, Align::left});
    }
    if (panel.paired != 0) paint_rule(painter, "bundles/rule", area, rows);
    if (!panel.summed) return;
    paint_label(
        painter, keys::bundle_row("total"), panel.total_name,
        panel.counted ? std::optional(panel.nim_sum()) : std::nullopt,
        panel.nim_sum() == 0 ? Role::even : Role::odd,
        Rect::around({area.x + grid.labels().w / 2, rows.between_totals()}, grid.labels().w, 100));
}

}  // namespace

Demand demand(const BundlesPanel& panel, const View& view) {
    const auto rows = static_cast<float>(std::max<std::size_t>(panel.rows.size(), 2));
    if (view.hides(StagePart::bundles))
        return {220 + digits_width(panel.width, false), 1, 222 + 72 * rows, 30 * rows};
    const bool has_digits_under =
        view.shape == CanvasShape::tall && panel.digits && !view.hides(StagePart::columns);
    const bool has_digits_beside = panel.digits && !has_digits_under;
    const float narrow = 880 + (has_digits_beside ? digits_width(panel.width, true) : 0);
    return {view.shape == CanvasShape::wide ? 1200 : narrow, 1,
            222 + 130 * rows + (has_digits_under ? height_of_digits(panel) : 0), 60 * rows};
}

void paint(Painter& painter, const BundlesPanel& panel, Rect area, const Step& /*step*/) {
    if (painter.view().hides(StagePart::bundles)) return paint_digits_alone(painter, panel, area);
    const bool narrow = painter.view().shape != CanvasShape::wide;
    const bool under = painter.view().shape == CanvasShape::tall;
    const bool has_digits = panel.digits && !painter.view().hides(StagePart::columns);
    Rect digits;
    if (has_digits) {
        digits = under ? area.cut_bottom(height_of_digits(panel))
                       : area.cut_right(digits_width(panel.width, narrow));
        under ? area.cut_bottom(16) : area.cut_right(24);
    }
    const BundleGrid grid(panel, area, narrow);
    paint_table(painter, panel, grid, area);
    if (has_digits)
        (under ? paint_digits_under : paint_digits_beside)(painter, panel, grid, digits);
}

}  // namespace nimstep::scene
