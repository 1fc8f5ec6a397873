#pragma once

#include <cstddef>
#include <optional>
#include <set>

#include "core/base/piles.hpp"
#include "core/games/move.hpp"

namespace nimstep::games {

/// The Chalkboard XOR game (LeetCode 810). A move erases one number. Whoever makes the XOR of the
/// board 0 loses, so whoever starts a turn at XOR 0 has won.
struct Chalkboard {
    Piles piles;  ///< An erased number keeps its place, as a 0.
    std::set<std::size_t> erased;

    std::size_t count() const { return piles.size() - erased.size(); }
    bool has(std::size_t index) const { return index < piles.size() && !erased.contains(index); }

    /// Erasing x leaves xor ^ x, which is 0 exactly when x is the XOR.
    bool is_fatal(std::size_t index) const { return piles[index] == piles.nim_sum(); }

    /// The first place whose erasure does not lose at once.
    std::optional<std::size_t> first_safe() const;

    Solution solve() const;
    bool is_over() const { return piles.nim_sum() == 0; }
    bool allows(const Move& move) const {
        return !is_over() && has(move.index) && move == Move{move.index};
    }
    Chalkboard after(const Move& move) const;
};

}  // namespace nimstep::games
