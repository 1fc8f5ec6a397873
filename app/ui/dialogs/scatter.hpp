#pragma once

#include <vector>

#include "core/base/geometry.hpp"
#include "core/games/grundy/table.hpp"

namespace nimstep::ui {

/// The piles that a plot shows.
struct PileRange {
    Count first = 0;
    Count size = 64;

    Count last() const { return first + (size - 1); }
    bool operator==(const PileRange&) const = default;

    /// Each keeps within the piles from 0 to `limit`. Zooming holds still the pile that is `pivot`
    /// of the way across.
    PileRange zoomed(double factor, double pivot, Count limit) const;
    PileRange panned(double piles, Count limit) const;
};

/// Values as marks in a box. Piles that fall on the same spot share a mark, so the cost of drawing
/// follows the size of the box and not the number of piles.
struct Scatter {
    PileRange range;
    Rect box;
    Count lowest = 0;
    Count highest = 1;
    std::vector<Rect> marks;

    /// The left edge of a pile's column, `offset` piles from the first.
    float x_at(Count offset) const;
    float y_of(Count value) const;
};

/// Piles beyond the table's reach get no mark.
Scatter scatter(const games::GrundyTable& table, PileRange range, const Rect& box, float scale);

}  // namespace nimstep::ui
