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

// The same, on given numbers.
Exercise write_binary_of(Count number);
Exercise read_binary_of(Count number);
Exercise xor_of(Count a, Count b);
Exercise nim_sum_of(const Piles& piles);
Exercise nim_verdict_of(const Piles& piles);
Exercise winning_size_of(const Piles& piles);  ///< They must be won.

// other_drills.cpp
Exercise mex_of_options(games::Random& random);
Exercise grundy_value(games::Random& random);
Exercise sum_verdict(games::Random& random);
Exercise chalkboard_verdict(games::Random& random);
Exercise chalkboard_erasure(games::Random& random);

// game_drills.cpp
Exercise staircase_verdict(games::Random& random);
Exercise slide_verdict(games::Random& random);
Exercise coins_verdict(games::Random& random);
Exercise wythoff_move(games::Random& random);
Exercise node_value(games::Random& random);

// code_drills.cpp
Exercise fill_in_a_line(games::Random& random);
Exercise find_the_bug(games::Random& random);

/// Leaves out of each listing the lines that the others ask about.
void keep_answers_apart(std::span<Exercise* const> exercises);

// working.cpp

/// A row for each number's bits, and one for their XOR, all to fill in.
trace::WorkPanel columns_to_fill(std::span<const Count> numbers, std::string total_name);

/// The same, where that last row is the answer.
trace::WorkPanel xor_to_fill(std::span<const Count> numbers, std::string total_name);

/// Adds a row for the bits of a number that is the answer.
void add_answer_row(trace::WorkPanel& work, std::string label, Count answer,
                    const std::string& advice);

/// Headings for so many binary columns, and no rows.
trace::WorkPanel binary_columns(int width);

/// The exercise with the work beside its picture: empty when it is posed, and full when solved.
Exercise worked_on(Exercise exercise, const trace::WorkPanel& work);

/// Small piles for that lesson, won or lost with equal chance.
Piles won_or_lost(std::string_view lesson, games::Random& random);

/// "Who wins?", with a reason that serves for the wrong answer.
trace::Question verdict_question(trace::Prose ask, bool first_player_wins, std::string reason);

/// "The first player: " or "The second player: ", and the reason.
std::string verdict_answer(bool first_player_wins, std::string_view reason);

}  // namespace nimstep::practice::drill
