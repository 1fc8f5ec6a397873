#pragma once

#include <cstddef>
#include <optional>

#include "core/base/piles.hpp"
#include "core/games/move.hpp"

/// Nim: take any number of stones from one pile; whoever takes the last stone wins.
/// Solved by C. L. Bouton (1901).
namespace nimstep::games::nim {

/// The one size for this pile that makes the nim-sum 0. It may be larger than the pile.
constexpr Count target(Count pile, Count nim_sum) { return pile ^ nim_sum; }

/// The winning move in the first pile that has one.
std::optional<Move> winning_move(const Piles& piles);

std::size_t count_winning_moves(const Piles& piles);

Solution solve(const Piles& piles);

}  // namespace nimstep::games::nim
