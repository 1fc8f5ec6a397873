// Wythoff's game (1907): take any number from one of two piles, or the same number from both.
#pragma once

#include "core/games/game.hpp"

namespace nimstep::games {

namespace wythoff {

/// Whether x / y is less than the golden ratio, φ. It is exact, and takes about 90 steps at most.
bool is_below_golden(Count x, Count y);

/// The smaller pile of the lost pair with that difference, ⌊difference × φ⌋; none if it is over
/// `most`.
std::optional<Count> smaller_lost_pile(Count difference, Count most = ~Count{0});

bool is_lost(Count a, Count b);

}  // namespace wythoff

/// Its nim-sum is the XOR of the piles, which does not decide it.
class Wythoff final : public Game {
public:
    /// Throws BadInput unless there are two.
    explicit Wythoff(Piles piles);

    /// The move that leaves these sizes, if there is one.
    std::optional<Move> move_to(Count first, Count second) const;

    Solution solve() const override;
    std::optional<std::vector<Move>> winning_moves() const override;
    bool is_over() const override { return piles()[0] == 0 && piles()[1] == 0; }
    bool allows(const Move& move) const override;
    SharedGame after(const Move& move) const override { return with_piles(changed_by(move)); }
    std::optional<Move> move_named(std::span<const Count> numbers) const override;
    std::vector<Move> gentle_moves(std::size_t place) const override;
    Ease ease() const override;
    SharedGame with_piles(Piles other) const override;
    SharedGame edited(const Edit& edit) const override;
};

}  // namespace nimstep::games
