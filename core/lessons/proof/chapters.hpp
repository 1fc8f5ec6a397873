#pragma once

#include "core/base/piles.hpp"
#include "core/trace/chapter.hpp"

// The chapters of the proof that put its three facts to the test.
namespace nimstep::lessons {

/// A game in which one player keeps returning the nim-sum to 0.
trace::Chapter play_all_the_way_down(const Piles& piles);

/// A small game solved by search alone, and what search would cost here.
trace::Chapter solve_the_slow_way(const Piles& piles);

}  // namespace nimstep::lessons
