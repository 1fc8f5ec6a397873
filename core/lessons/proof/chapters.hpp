#pragma once

#include "core/base/piles.hpp"
#include "core/trace/chapter.hpp"

// The chapters of the proof that put its three facts to the test.
namespace nimstep {

/// A game in which one player keeps returning the nim-sum to 0.
Chapter play_all_the_way_down(const Piles& piles);

/// A small game solved by search alone, and what search would cost here.
Chapter solve_the_slow_way(const Piles& piles);

}  // namespace nimstep
