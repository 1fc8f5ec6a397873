// Piles as rows of bundles, and beside them the same rows as binary digits.

#include <algorithm>

#include "core/scene/panels/bundle_grid.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float bundles_margin = 32;

Color parity_color(bool odd, const Theme& colors) { return odd ? colors.odd : colors.even; }

/// Until pairing starts, loose stones lie across the columns, so only the row in hand is washed.
Rect band_of(const BundlesPanel& panel, Rect column, const TableRows& rows) {
    const Rect band = column.inset(column.w < 120 ? 1 : 4, 0);
    const auto row = std::ranges::find(panel.rows, Role::focus, &BundleRow::role);
    if (panel.paired != 0 || row == panel.rows.end() || panel.task != BundlesPanel::Task::none)
        return band;
    const float y = rows.y(static_cast<std::size_t>(row - panel.rows.begin()));
    return Rect::around({band.centre().x, y}, band.w, std::clamp(rows.pitch - 12, 34.0F, 108.0F));
}

/// A size is named once it has been tried: until then, its column holds only loose stones.
bool is_headed(const BundlesPanel& panel, int bit) {
    return panel.rows.empty() ||
           std::ranges::any_of(panel.rows,
                               [&](const BundleRow& row) { return !has_bit(row.loose, bit); }) ||
           (panel.lit && bit == panel.focus_bit);
}

/// The heading of a column, the wash behind it, and its place for the mouse.
void paint_column(Painter& painter, const BundlesPanel& panel, const std::string& key, int bit,
                  Rect rect, const TableRows& rows) {
    const Theme& colors = painter.colors();
    const bool lit = panel.lit && bit == panel.focus_bit;
    const bool odd = has_bit(panel.paired & panel.nim_sum(), bit);
    const float size = rect.w < 100 ? 24 : 30;
    const float widest = painter.fonts().width(Face::sans, size, column_name(panel.width - 1));
    const bool in_words = panel.width <= 10 && widest < rect.w - 8;
    if (is_headed(panel, bit)) {
        painter.text(key, in_words ? column_name(bit) : power(2, static_cast<Count>(bit)),
                     {rect.centre().x, rows.heading},
                     {Face::sans, size, lit ? colors.focus : colors.muted});
    }
    if (odd || lit) {
        painter.add(
            key + "/band", Layer::band,
            Box{band_of(panel, rect, rows), 12, colors.wash(odd ? Role::odd : Role::focus)});
    }
    painter.region(key + "/region", rect, trace::Part{.bit = bit});
}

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

void paint_dots(Painter& painter, const BundlesPanel& panel, const BitWindow& bits,
                const std::string& key, Point left, Point right) {
    const TextStyle style{Face::sans, 24, painter.colors().muted};
    if (bits.high < panel.width - 1) painter.text(key + "/higher", "…", left, style);
    if (bits.low > 0) painter.text(key + "/lower", "…", right, style);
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

void paint_rule(Painter& painter, std::string key, Rect area, const TableRows& rows) {
    painter.line(std::move(key), {area.x + bundles_margin, rows.rule},
                 {area.right() - bundles_margin, rows.rule}, painter.colors().muted, 2);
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

float digit_pitch(int width) {
    if (width > 6) return 46;
    return width > 4 ? 56 : 68;
}

float digits_width(int width, bool narrow) {
    const auto slots = static_cast<float>(std::clamp(width, 2, BundleGrid::slots(narrow)));
    return digit_pitch(width) * slots + 40;
}

/// Where the digits go: beside the bundles in the same rows, or under them in the same columns.
struct DigitGrid {
    TableRows rows;
    BitWindow bits;
    std::vector<Rect> columns;  ///< From the left.

    float size() const {
        return std::floor(std::min(
            {largest, columns[0].w - 10, std::max((rows.pitch - 14) * 0.8F, smallest_text)}));
    }
    float largest = 48;
};

DigitGrid even_digits(const TableRows& rows, const BitWindow& bits, float pitch, float x) {
    DigitGrid grid{rows, bits, {}};
    const float width = pitch * static_cast<float>(bits.count());
    Rect all{x - width / 2, rows.heading - 32, width, rows.parity + 60 - rows.heading};
    for (int bit = bits.high; bit >= bits.low; --bit) grid.columns.push_back(all.cut_left(pitch));
    return grid;
}

DigitGrid digits_under(const BundleGrid& bundles, std::size_t row_count, Rect area) {
    DigitGrid grid{TableRows(area, row_count, 90), bundles.bits(), {}, 60};
    for (int bit = grid.bits.high; bit >= grid.bits.low; --bit) {
        const Rect above = bundles.column(bit);
        grid.columns.push_back(
            {above.x, grid.rows.heading - 28, above.w, grid.rows.parity + 52 - grid.rows.heading});
    }
    return grid;
}

void paint_digit_row(Painter& painter, const BundlesPanel& panel, const DigitGrid& grid,
                     std::size_t index) {
    const Theme& colors = painter.colors();
    const BundleRow& row = panel.rows[index];
    const float y = grid.rows.y(index);
    const Rect all = grid.columns.front().joined(grid.columns.back());
    const std::string key = keys::digits_row(row.key);
    const Painter::Scope whole = painter.group(key, {all.centre().x, y});
    paint_dots(painter, panel, grid.bits, key, {all.x - 24, y - 6}, {all.right() + 24, y - 6});
    int bit = grid.bits.high + 1;
    for (const Rect& column : grid.columns) {
        const Point at{column.centre().x, y};
        const bool written = !has_bit(panel.blanks_in(row), --bit);
        const bool one = written && has_bit(row.value, bit);
        const Color ink = row.role == Role::focus ? colors.focus : colors.ink;
        const char* const digit = one ? "1" : "0";
        painter.text(keys::bundle_digit(row.key, bit), written ? digit : "·", at,
                     {one ? Face::mono_bold : Face::mono, grid.size(), one ? ink : colors.muted});
        if (!row.pile) continue;
        painter.region(keys::bundle_digit(row.key, bit) + "/region",
                       Rect::around(at, column.w - 2, std::min(68.0F, grid.rows.pitch)),
                       Part{.pile = row.pile, .bit = bit, .slot = Slot{index, bit}});
    }
}

/// Away from their bundles, the rows need names of their own.
void paint_digit_names(Painter& painter, const BundlesPanel& panel, const DigitGrid& grid,
                       Rect area) {
    const float left = area.x + bundles_margin;
    const float room = grid.columns.front().x - left - (grid.bits.folded ? 44.0F : 8.0F);
    if (room < 110) return;
    const TextStyle style{Face::sans, 26, painter.colors().muted, Align::left, room};
    for (std::size_t i = 0; i < panel.rows.size(); ++i) {
        painter.text(keys::digits_row(panel.rows[i].key) + "/name", panel.rows[i].name,
                     {left, grid.rows.y(i)}, style);
    }
    if (panel.summed)
        painter.text("digits/name", panel.total_name, {left, grid.rows.between_totals()}, style);
}

void paint_digits(Painter& painter, const BundlesPanel& panel, const DigitGrid& grid, Rect area) {
    const Painter::Scope card = painter.card("digits", area);
    if (grid.bits.folded) painter.fold("digits/");
    for (std::size_t i = 0; i < panel.rows.size(); ++i) paint_digit_row(painter, panel, grid, i);
    paint_digit_names(painter, panel, grid, area);
    int bit = grid.bits.high + 1;
    for (const Rect& column : grid.columns) {
        --bit;
        paint_column(painter, panel, fmt::format("digits/column/{}", bit), bit, column, grid.rows);
        if (!panel.summed || has_bit(panel.unwritten, bit)) continue;
        const bool odd = has_bit(panel.nim_sum(), bit);
        painter.text(keys::bundle_digit("total", bit), odd ? "1" : "0",
                     {column.centre().x, grid.rows.between_totals()},
                     {Face::mono_bold, grid.size(), parity_color(odd, painter.colors())});
    }
    if (panel.summed) paint_rule(painter, "digits/rule", area.inset(-12, 0), grid.rows);
}

void paint_digits_alone(Painter& painter, const BundlesPanel& panel, Rect area) {
    const BitWindow bits(panel.width, panel.focus_bit, BundleGrid::slots(false));
    const float pitch = std::min(110.0F, (area.w - 260) / static_cast<float>(bits.count()));
    paint_digits(painter, panel,
                 even_digits(TableRows(area.inset(0, 14), panel.rows.size(), 110), bits, pitch,
                             area.centre().x + 70),
                 area);
}

float height_of_digits(const BundlesPanel& panel) {
    const auto rows = static_cast<float>(std::max<std::size_t>(panel.rows.size(), 1));
    return 200 + rows * (rows <= 4 ? 72.0F : 36.0F);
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
    if (!has_digits) return;
    paint_digits(
        painter, panel,
        under ? digits_under(grid, panel.rows.size(), digits)
              : even_digits(grid.rows(), grid.bits(), digit_pitch(panel.width), digits.centre().x),
        digits);
}

}  // namespace nimstep::scene
