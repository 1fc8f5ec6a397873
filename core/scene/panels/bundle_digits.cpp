#include "core/scene/panels/bundle_digits.hpp"

#include <algorithm>
#include <cmath>

#include "core/scene/panels/bundle_columns.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

float digit_pitch(int width) {
    if (width > 6) return 46;
    return width > 4 ? 56 : 68;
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

}  // namespace

float digits_width(int width, bool narrow) {
    const auto slots = static_cast<float>(std::clamp(width, 2, BundleGrid::slots(narrow)));
    return digit_pitch(width) * slots + 40;
}

void paint_digits_beside(Painter& painter, const BundlesPanel& panel, const BundleGrid& bundles,
                         Rect area) {
    paint_digits(
        painter, panel,
        even_digits(bundles.rows(), bundles.bits(), digit_pitch(panel.width), area.centre().x),
        area);
}

void paint_digits_under(Painter& painter, const BundlesPanel& panel, const BundleGrid& bundles,
                        Rect area) {
    paint_digits(painter, panel, digits_under(bundles, panel.rows.size(), area), area);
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

}  // namespace nimstep::scene
