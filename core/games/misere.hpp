#pragma once

#include <cstddef>

#include "core/base/piles.hpp"
#include "core/games/move.hpp"

/// Misère Nim: whoever takes the last stone loses. Solved by C. L. Bouton (1901).
namespace nimstep::games::misere {

/// How many piles have two stones or more.
std::size_t count_large(const Piles& piles);

/// With no stones left, the player to move has won, and has no move.
Solution solve(const Piles& piles);

}  // namespace nimstep::games::misere
