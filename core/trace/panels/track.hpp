#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

/// A stair, a square of a strip, or a coin in a row.
struct TrackCell {
    Count number = 0;
    Count stones = 0;  ///< On a stair. A square with a coin has 1, and so has a head.
    Role role = Role::plain;
    Count leaving = 0;     ///< How many of those are about to move.
    std::size_t coin = 0;  ///< Which of a strip's coins is here.
    bool operator==(const TrackCell&) const = default;
};

/// One of the Nim piles that a track hides.
struct HiddenPile {
    Count key = 0;    ///< Its identity from step to step.
    Count first = 0;  ///< The cells at its two ends. Before a strip's first square is 0, the wall.
    Count last = 0;
    Count size = 0;
    Role role = Role::plain;
    std::optional<Count> target;  ///< The stones between the size and this are marked.
    bool lifted = true;           ///< If not, only its cells are lit.
    bool operator==(const HiddenPile&) const = default;
};

struct TrackMove {
    Count from = 0;
    Count to = 0;
    bool operator==(const TrackMove&) const = default;
};

/// The board of a game that is Nim in disguise, with its Nim piles standing over it.
struct TrackPanel {
    enum class Look { stairs, strip, coins };

    /// Past so many, a stair or a pile is shown as its number alone.
    static constexpr Count most_stones = 20;

    /// How many cells there is room for, if the longest number has so many digits.
    static constexpr float room(Look look, std::size_t digits) {
        const float least = look == Look::stairs ? 100.0F : look == Look::coins ? 56.0F : 50.0F;
        return 760 /
               std::max(least, 14 + 13.3F * static_cast<float>(std::min<std::size_t>(digits, 10)));
    }
    /// Of a cell's room, what the dots for some that are skipped take.
    static constexpr float skip_share = 0.45F;

    Look look = Look::stairs;
    std::vector<TrackCell> cells;  ///< In rising order. Numbers may be skipped.
    bool goes_on = false;          ///< There are more after the last.
    std::vector<HiddenPile> piles;
    bool has_room_for_piles = false;
    std::optional<TrackMove> arrow;
    Prose note;

    /// The number of the cell that a whole track starts with.
    Count start() const { return look == Look::stairs ? 0 : 1; }
    bool skips_before(std::size_t cell) const {
        return cells[cell].number != (cell == 0 ? start() : cells[cell - 1].number + 1);
    }

    /// Null if it is not shown.
    TrackCell* cell(Count number) {
        const auto found = std::ranges::find(cells, number, &TrackCell::number);
        return found == cells.end() ? nullptr : &*found;
    }
    HiddenPile* pile(Count key) {
        const auto found = std::ranges::find(piles, key, &HiddenPile::key);
        return found == piles.end() ? nullptr : &*found;
    }

    bool operator==(const TrackPanel&) const = default;
};

}  // namespace nimstep::trace
