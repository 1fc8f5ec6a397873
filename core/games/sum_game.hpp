#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/base/piles.hpp"
#include "core/games/grundy/table.hpp"
#include "core/games/move.hpp"

namespace nimstep::games {

/// Piles side by side, each under a rule. A move is made in one; whoever cannot move loses.
struct SumGame {
    Piles piles;
    std::vector<std::shared_ptr<const GrundyTable>> tables;  ///< One for all piles, or one each.

    const GrundyTable& table(std::size_t pile) const {
        return *tables.at(tables.size() == 1 ? 0 : pile);
    }
    const Rule& rule(std::size_t pile) const { return table(pile).rule(); }

    /// The game of Nim that it plays like (Sprague 1935, Grundy 1939). It visits every pile.
    Piles values() const;

    Solution solve() const;
    bool is_over() const;
    bool allows(const Move& move) const;

    /// The second part of a split becomes a new last pile, so the others keep their numbers.
    SumGame after(const Move& move) const;
};

/// Works out the tables. Throws BadInput unless there is one rule, or one for each pile.
SumGame sum_game(Piles piles, std::span<const Rule> rules, const Progress& progress = {});

}  // namespace nimstep::games
