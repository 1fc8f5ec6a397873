#pragma once

// Nim: take any number of stones from one pile. Both endings were solved by C. L. Bouton (1901).

#include "core/games/game.hpp"

namespace nimstep::games {

/// Whoever takes the last stone wins.
namespace nim {

/// The one size for this pile that makes the nim-sum 0. It may be larger than the pile.
constexpr Count target(Count pile, Count nim_sum) { return pile ^ nim_sum; }

/// The winning move in the first pile that has one.
std::optional<Change> winning_move(const Piles& piles);

std::size_t count_winning_moves(const Piles& piles);

Solution solve(const Piles& piles);

/// The fewest winning moves are the hardest, and then the most odd columns to mend.
Ease ease(const Piles& piles);

}  // namespace nim

/// Whoever takes the last stone loses.
namespace misere {

/// How many piles have two stones or more.
std::size_t count_large(const Piles& piles);

/// With no stones left, the player to move has won, and has no move.
Solution solve(const Piles& piles);

}  // namespace misere

enum class Ending { last_stone_wins, last_stone_loses };

class NimGame final : public Game {
public:
    explicit NimGame(Piles piles, Ending ending = Ending::last_stone_wins)
        : Game(std::move(piles)), ending_(ending) {}

    bool is_misere() const { return ending_ == Ending::last_stone_loses; }

    Solution solve() const override;
    std::optional<std::vector<Move>> winning_moves() const override;
    bool is_over() const override;
    bool allows(const Move& move) const override;
    SharedGame after(const Move& move) const override;
    std::vector<Move> gentle_moves(std::size_t place) const override;
    Ease ease() const override;
    SharedGame with_piles(Piles other) const override;

private:
    Ending ending_;
};

}  // namespace nimstep::games
