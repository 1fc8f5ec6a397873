#pragma once

#include <cstddef>

namespace nimstep::trace {

/// A place to work in by hand: that of a bundle, of a row's loose stones, or of a digit to fill in.
struct Slot {
    static constexpr int tray = -1;  ///< The column of the loose stones.

    std::size_t row = 0;
    int column = 0;  ///< Counted from the right, so among bundles it is the bit.

    bool is_tray() const { return column == tray; }
    bool operator==(const Slot&) const = default;
};

}  // namespace nimstep::trace
