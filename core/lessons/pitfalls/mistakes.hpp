#pragma once

#include <cstddef>
#include <optional>

#include "core/games/chalkboard.hpp"
#include "core/games/sum_game.hpp"

/// Methods that look right and are not, written out so that they can be seen to fail.
namespace nimstep::lessons::mistakes {

/// A verdict, and the figure that it was read from.
struct Guess {
    Count figure = 0;
    bool first_player_wins = false;
};

Guess even_total_loses(const Piles& piles);
Guess xor_in_32_bits(const Piles& piles);
Guess xor_the_sizes(const games::SumGame& game);
Guess swap_the_winner_for_misere(const Piles& piles);
Guess only_zero_wins(const games::Chalkboard& board);
Guess zero_loses(const games::Chalkboard& board);

// These moves may lose, or leave more stones than there were. Each is for a nim-sum that is not 0.

games::Change aim_the_largest_pile(const Piles& piles);
games::Change take_the_target(const Piles& piles);

/// Tests each pile with `p ^ nim_sum < p`, as C++ and JavaScript read it.
std::optional<games::Change> test_without_brackets(const Piles& piles);

struct Searched {
    bool first_player_wins = false;
    std::size_t boards = 0;
};

/// Right, but exponential: the chalkboard by search, with a memo. It takes up to 63 numbers.
Searched search_the_chalkboard(const Position& numbers);

}  // namespace nimstep::lessons::mistakes
