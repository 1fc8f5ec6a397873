#include "app/ui/dialogs/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace nimstep::ui {
namespace {

constexpr double fewest_piles = 8;
constexpr double most_points = 1U << 20U;

/// A dot for each of the first `count` piles.
void mark_piles(Scatter& plot, const games::GrundyTable& table, Count count, float side) {
    for (Count i = 0; i < count; ++i) {
        const Point centre{(plot.x_at(i) + plot.x_at(i + 1)) / 2,
                           plot.y_of(table[plot.range.first + i])};
        plot.marks.push_back(Rect::around(centre, side, side));
    }
}

/// A mark for each upright run of the cells that any of them falls in.
void mark_cells(Scatter& plot, const games::GrundyTable& table, Count count, float side) {
    const auto columns = static_cast<Count>(plot.box.w / side);
    const auto rows = static_cast<std::size_t>(plot.box.h / side) + 1;
    const double rows_a_value =
        static_cast<double>(rows - 1) / static_cast<double>(plot.highest - plot.lowest);
    std::vector<std::uint8_t> hit(rows);
    Count offset = 0;
    for (Count column = 0; column < columns; ++column) {
        std::ranges::fill(hit, 0);
        const Count end = std::min(count, (column + 1) * plot.range.size / columns);
        for (; offset < end; ++offset) {
            const auto depth = static_cast<double>(plot.highest - table[plot.range.first + offset]);
            hit[static_cast<std::size_t>(depth * rows_a_value)] = 1;
        }
        const float x = plot.box.x + static_cast<float>(column) * side;
        for (std::size_t row = 0; row < rows; ++row) {
            if (hit[row] == 0) continue;
            if (row == 0 || hit[row - 1] == 0)
                plot.marks.push_back(
                    {x, plot.box.y + (static_cast<float>(row) - 0.5F) * side, side, 0});
            plot.marks.back().h += side;
        }
    }
}

}  // namespace

PileRange PileRange::zoomed(double factor, double pivot, Count limit) const {
    const auto before = static_cast<double>(size);
    const double most = std::min(most_points, static_cast<double>(limit) + 1);
    const double after = std::min(std::max(std::round(before * factor), fewest_piles), most);
    return PileRange{first, static_cast<Count>(after)}.panned((before - after) * pivot, limit);
}

PileRange PileRange::panned(double piles, Count limit) const {
    const Count farthest = limit - std::min(limit, size - 1);
    const auto distance = static_cast<Count>(std::round(std::abs(piles)));
    if (piles < 0) return {std::min(first - std::min(first, distance), farthest), size};
    const Count from = std::min(first, farthest);
    return {from + std::min(distance, farthest - from), size};
}

float Scatter::x_at(Count offset) const {
    return box.x + box.w * static_cast<float>(offset) / static_cast<float>(range.size);
}

float Scatter::y_of(Count value) const {
    return box.bottom() -
           box.h * static_cast<float>(value - lowest) / static_cast<float>(highest - lowest);
}

Scatter scatter(const games::GrundyTable& table, PileRange range, const Rect& box, float scale) {
    Scatter plot{range, box};
    if (range.first > table.reach()) return plot;
    const Count count = std::min(range.last(), table.reach()) - range.first + 1;
    // A closed form's value is within one of its pile, so far from 0 the axis need not start there.
    if (table.has_closed_form() && range.first > 0) plot.lowest = range.first - 1;
    for (Count i = 0; i < count; ++i) plot.highest = std::max(plot.highest, table[range.first + i]);

    const float room = box.w / static_cast<float>(range.size);
    if (room < 0.5F) {
        mark_cells(plot, table, count, std::round(2 * scale));
    } else {
        mark_piles(plot, table, count, std::clamp(room * 0.7F, 3 * scale, 9 * scale));
    }
    return plot;
}

}  // namespace nimstep::ui
