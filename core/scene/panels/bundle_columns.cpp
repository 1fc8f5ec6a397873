#include "core/scene/panels/bundle_columns.hpp"

#include <algorithm>

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

/// Until pairing starts, loose stones lie across the columns, so only the row in hand is washed.
Rect band_of(const BundlesPanel& panel, Rect column, const TableRows& rows) {
    const Rect band = column.inset(column.w < 120 ? 1 : 4, 0);
    const auto row = std::ranges::find(panel.rows, Role::focus, &BundleRow::role);
    if (panel.paired != 0 || row == panel.rows.end() || panel.task != BundlesPanel::Task::none)
        return band;
    const float y = rows.y(static_cast<std::size_t>(row - panel.rows.begin()));
    return Rect::around({band.centre().x, y}, band.w, std::clamp(rows.pitch - 12, 34.0F, 108.0F));
}

}  // namespace

Color parity_color(bool odd, const Theme& colors) { return odd ? colors.odd : colors.even; }

bool is_headed(const BundlesPanel& panel, int bit) {
    return panel.rows.empty() ||
           std::ranges::any_of(panel.rows,
                               [&](const BundleRow& row) { return !has_bit(row.loose, bit); }) ||
           (panel.lit && bit == panel.focus_bit);
}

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

void paint_dots(Painter& painter, const BundlesPanel& panel, const BitWindow& bits,
                const std::string& key, Point left, Point right) {
    const TextStyle style{Face::sans, 24, painter.colors().muted};
    if (bits.high < panel.width - 1) painter.text(key + "/higher", "…", left, style);
    if (bits.low > 0) painter.text(key + "/lower", "…", right, style);
}

void paint_rule(Painter& painter, std::string key, Rect area, const TableRows& rows) {
    painter.line(std::move(key), {area.x + bundles_margin, rows.rule},
                 {area.right() - bundles_margin, rows.rule}, painter.colors().muted, 2);
}

}  // namespace nimstep::scene
