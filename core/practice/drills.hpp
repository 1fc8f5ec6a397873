#pragma once

#include "core/practice/exercise.hpp"

// Each draws its numbers in separate statements: the order in which a call's arguments are
// evaluated differs between compilers, and a seed must mean the same everywhere.
namespace nimstep::practice::drill {

// nim_drills.cpp
Exercise write_binary(games::Random& random);
Exercise read_binary(games::Random& random);
Exercise xor_two(games::Random& random);
Exercise nim_sum(games::Random& random);
Exercise nim_verdict(games::Random& random);
Exercise winning_pile(games::Random& random);
Exercise winning_size(games::Random& random);
Exercise misere_verdict(games::Random& random);

// other_drills.cpp
Exercise mex_of_options(games::Random& random);
Exercise grundy_value(games::Random& random);
Exercise sum_verdict(games::Random& random);
Exercise chalkboard_verdict(games::Random& random);
Exercise chalkboard_erasure(games::Random& random);

// code_drills.cpp
Exercise fill_in_a_line(games::Random& random);
Exercise find_the_bug(games::Random& random);

/// Small piles for that lesson, won or lost with equal chance.
Piles won_or_lost(std::string_view lesson, games::Random& random);

/// "Who wins?", with a reason that serves for the wrong answer.
trace::Question verdict_question(trace::Prose ask, bool first_player_wins, std::string reason);

/// "The first player: " or "The second player: ", and the reason.
std::string verdict_answer(bool first_player_wins, std::string_view reason);

}  // namespace nimstep::practice::drill
