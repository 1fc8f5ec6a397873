#pragma once

#include "core/games/disguise/disguise.hpp"

namespace nimstep::games {

/// Coins on the squares of a strip, from 1. A move slides one to the left, onto or past no other:
/// its change is the coin, and its new square. The coins pair off from the right, and the Nim piles
/// are the gaps within the pairs.
class SlidingCoins final : public Disguise {
public:
    /// They may be in any order. Throws BadInput if two share a square.
    explicit SlidingCoins(const Piles& squares);

    /// The coin on the right of that gap.
    std::size_t right_of(std::size_t nim_pile) const {
        return 2 * nim_pile + 1 - piles().size() % 2;
    }
    /// The square of the coin before this one, or 0 for the wall.
    Count stop_of(std::size_t coin) const { return coin == 0 ? 0 : piles()[coin - 1]; }

    std::optional<Move> move_making(std::size_t nim_pile, Count size) const override;
    Change in_nim(const Move& move) const override;

    bool is_over() const override;
    bool allows(const Move& move) const override;
    SharedGame after(const Move& move) const override;
    std::vector<Move> gentle_moves(std::size_t place) const override;
    SharedGame with_piles(Piles other) const override;
    SharedGame edited(const Edit& edit) const override;
};

}  // namespace nimstep::games
