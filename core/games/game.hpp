#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/games/chalkboard.hpp"
#include "core/games/ending.hpp"
#include "core/games/sum_game.hpp"

namespace nimstep::games {

struct NimGame {
    Piles piles;
    Ending ending = normal_play;

    Solution solve() const { return ending.solve(piles); }
    bool is_over() const;
    bool allows(const Move& move) const;
    NimGame after(const Move& move) const { return {piles.with(move.index, move.leaves), ending}; }
};

/// A position, with the rules that it is played under. Each game owns its rule for the end of play.
using Game = std::variant<NimGame, Chalkboard, SumGame>;

const Piles& piles_of(const Game& game);

/// Of a game that is over, it says whether the player to move has won.
Solution solve(const Game& game);

bool is_over(const Game& game);
bool allows(const Game& game, const Move& move);
Game after(const Game& game, const Move& move);

/// What stands in the move's place afterwards: one size, two after a split, none after an erasure.
Position left_by(const Game& game, const Move& move);

/// The same kind of game on other piles; none if its tables do not cover them.
std::optional<Game> with_piles(Game game, const Piles& piles);

/// The rule of each pile, or one for all; none for a game that takes no rule.
std::vector<Rule> rules_of(const Game& game);

}  // namespace nimstep::games
