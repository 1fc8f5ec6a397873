#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

/// A place on a board. One with a single row has only columns.
struct Square {
    Count column = 0;
    Count row = 0;
    bool operator==(const Square&) const = default;
};

/// Two piles as a queen on a board: pile 0 is her column, and pile 1 her row.
struct GridPanel {
    /// A larger board is drawn to scale, with no squares.
    static constexpr Count last_with_squares = 39;

    Count last = 0;  ///< The highest column, and row.
    std::optional<Square> queen;
    bool shows_moves = false;    ///< Hers: left, down, and along the diagonal.
    std::optional<Square> goal;  ///< Where she is about to go.
    std::vector<Square> lost;
    std::size_t struck = 0;    ///< The first so many have struck out the squares that lead to them.
    std::size_t striking = 0;  ///< The last so many show their lines.
    bool golden_lines = false;
    Prose note;

    bool is_struck(Square square) const {
        return std::ranges::any_of(std::span(lost).first(struck), [&](Square end) {
            if (square == end || square.column < end.column || square.row < end.row) return false;
            const Count across = square.column - end.column;
            const Count up = square.row - end.row;
            return across == 0 || up == 0 || across == up;
        });
    }

    bool operator==(const GridPanel&) const = default;
};

}  // namespace nimstep::trace
