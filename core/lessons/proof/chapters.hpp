#pragma once

#include <span>

#include "core/base/piles.hpp"
#include "core/games/game.hpp"
#include "core/trace/chapter.hpp"

// The chapters of the proof after its second fact.
namespace nimstep::lessons {

/// The third fact. A balanced position is first unbalanced, by one of these moves.
trace::Chapter some_move_balances(const Piles& piles, std::span<const games::Change> moves);

/// A game in which one player keeps returning the nim-sum to 0.
trace::Chapter play_all_the_way_down(const Piles& piles);

/// A small game solved by search alone, and what search would cost here.
trace::Chapter solve_the_slow_way(const Piles& piles);

}  // namespace nimstep::lessons
