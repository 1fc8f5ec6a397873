#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/base/piles.hpp"
#include "core/games/game.hpp"
#include "core/games/grundy/table.hpp"

namespace nimstep::games {

/// Piles side by side, each under a rule. A move is made in one; whoever cannot move loses.
class SumGame : public Game {
public:
    using Tables = std::vector<std::shared_ptr<const GrundyTable>>;

    /// There is one table for all piles, or one for each, and it reaches its piles.
    SumGame(Piles piles, Tables tables) : Game(std::move(piles)), tables_(std::move(tables)) {}

    const Tables& tables() const { return tables_; }
    const GrundyTable& table(std::size_t pile) const {
        return *tables_.at(tables_.size() == 1 ? 0 : pile);
    }
    const Rule& rule(std::size_t pile) const { return table(pile).rule(); }

    /// The game of Nim that it plays like (Sprague 1935, Grundy 1939). It visits every pile.
    Piles values() const;

    /// The ways to leave that value in the pile; none if there are too many options to try.
    std::optional<std::vector<Change>> changes_to(std::size_t pile, Count value) const;

    /// The other parts of a split become new last piles, so the others keep their numbers.
    SumGame changed(const Change& change) const;

    std::vector<Rule> rules() const override;
    Solution solve() const override;
    std::optional<std::vector<Move>> winning_moves() const override;
    std::optional<std::vector<Move>> all_winning_moves() const override;
    bool is_over() const override;
    bool allows(const Move& move) const override;
    SharedGame after(const Move& move) const override;
    std::vector<Move> gentle_moves(std::size_t place) const override;
    Ease ease() const override;
    SharedGame with_piles(Piles other) const override;
    SharedGame edited(const Edit& edit) const override;

private:
    std::optional<std::vector<Move>> moves_to_zero(Count most_tried) const;

    Tables tables_;
};

/// Works out the tables. Throws BadInput unless there is one rule, or one for each pile.
SumGame sum_game(Piles piles, std::span<const Rule> rules, const TableMaker& maker = {});

}  // namespace nimstep::games
