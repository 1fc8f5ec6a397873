#pragma once

#include "core/practice/exercise.hpp"

// Each draws its numbers in separate statements: the order in which a call's arguments are
// evaluated differs between compilers, and a seed must mean the same everywhere.
namespace nimstep::drill {

// nim_drills.cpp
Exercise write_binary(Random& random);
Exercise read_binary(Random& random);
Exercise xor_two(Random& random);
Exercise nim_sum(Random& random);
Exercise nim_verdict(Random& random);
Exercise winning_pile(Random& random);
Exercise winning_size(Random& random);
Exercise misere_verdict(Random& random);

// other_drills.cpp
Exercise mex_of_options(Random& random);
Exercise grundy_value(Random& random);
Exercise sum_verdict(Random& random);
Exercise chalkboard_verdict(Random& random);
Exercise chalkboard_erasure(Random& random);

// code_drills.cpp
Exercise fill_in_a_line(Random& random);
Exercise find_the_bug(Random& random);

/// Small piles for that lesson, won or lost with equal chance.
Piles won_or_lost(std::string_view lesson, Random& random);

/// "Who wins?", with a reason that serves for the wrong answer.
Question verdict_question(Prose ask, bool first_player_wins, std::string reason);

/// "The first player: " or "The second player: ", and the reason.
std::string verdict_answer(bool first_player_wins, std::string_view reason);

}  // namespace nimstep::drill
