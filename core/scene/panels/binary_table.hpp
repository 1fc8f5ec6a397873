#pragma once

#include <cstddef>

#include "core/base/geometry.hpp"

// The geometry of a table with a row for each pile and a column for each bit.
namespace nimstep::scene {

/// Heading, rows, rule and total. Two panels of one height get rows that line up.
struct TableRows {
    TableRows(Rect area, std::size_t count, float widest_pitch);

    float y(std::size_t row) const { return first + pitch * (static_cast<float>(row) + 0.5F); }

    float pitch;
    float heading;
    float first;
    float rule;
    float total;
    float parity;  ///< The words "odd" and "even".
};

/// The columns in view, from `high` down to `low`.
struct BitWindow {
    /// All `width` columns if they fit in `slots`; otherwise the page that holds `focus_bit`,
    /// with a slot at each end for the dots that stand for the rest.
    BitWindow(int width, int focus_bit, int slots);

    int count() const { return high - low + 1; }

    int high;
    int low = 0;
    bool folded;
};

}  // namespace nimstep::scene
