#pragma once

#include "core/games/sum_game.hpp"

namespace nimstep::games {

/// One pile under any rule, where whoever cannot move wins. Only a split makes more piles.
class MisereGame final : public SumGame {
public:
    /// The table's rule is misère.
    MisereGame(Piles piles, std::shared_ptr<const GrundyTable> table)
        : SumGame(std::move(piles), {std::move(table)}) {}

    /// Its nim-sum is only 1 for won and 0 for lost.
    Solution solve() const override;
    std::optional<std::vector<Move>> winning_moves() const override { return all_winning_moves(); }
    std::optional<std::vector<Move>> all_winning_moves() const override;
    SharedGame after(const Move& move) const override;
    Ease ease() const override { return {.already_won = is_over()}; }
    SharedGame with_piles(Piles other) const override;

private:
    bool is_won() const;
};

}  // namespace nimstep::games
