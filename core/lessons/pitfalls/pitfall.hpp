#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/games/game.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/trace/chapter.hpp"
#include "core/trace/step.hpp"

// What the lesson on pitfalls is made of. Its positions are its own, so its steps never change.
namespace nimstep::lessons::pitfalls {

/// A method at work: its formula, and the beats that write it.
struct Working {
    trace::FormulaPanel formula;
    std::function<void(trace::Storyboard&)> play;
};

/// A formula whose terms come out of the picture.
Working gathered(trace::FormulaPanel formula, std::vector<TermSource> sources);

/// One step's words and picture.
struct Shot {
    trace::Prose narration;
    trace::Panel picture;
    trace::TablePanel table;
    std::optional<Working> working;
};

/// A belief, what comes of running it, and the truth with its cure.
struct Pitfall {
    std::string id;
    std::string name;
    std::string cure;
    Shot belief;
    Shot run;
    Shot truth;
    trace::Question question;  ///< Asked before the truth is shown.
};

/// An entry in the table, and the name of its row.
struct Cell {
    std::string row;
    trace::Span text;
};

/// One side of the comparison: the words, the picture, and a column of the table.
struct Side {
    trace::Prose narration;
    trace::Panel picture;
    std::vector<Cell> cells;
    Working working;
};

struct Belief {
    std::string id;
    std::string name;
    std::string cure;
    trace::Term claim;  ///< The belief as a formula, or as code.
    trace::Prose narration;
    trace::Panel picture;
};

/// The wrong answer and then the right one, filling a table side by side.
Pitfall compare(const Belief& belief, const Side& wrong, const Side& right,
                trace::Question question);

trace::Prose cure_note(std::string_view cure);

/// "wins" or "loses".
const char* outcome(bool first_player_wins);

/// The same, in the colour of that outcome.
trace::Span outcome_span(bool first_player_wins);

/// "XOR 2", and under it "wins".
std::vector<Cell> verdict_cells(std::string_view figure, Count value, bool first_wins);

trace::Question who_wins(const games::Solution& truth, std::string reason);

/// "1 ^ 5 = 4 → wins", with each number from the place that `source` names.
Working xor_of(trace::Prose heading, const Position& numbers, std::string (*source)(std::size_t),
               trace::Term verdict);

trace::Term verdict_term(bool first_player_wins);

/// The stones, with no nim-sum under them.
trace::PilesPanel bare(const Piles& piles);

/// Five conditions, each broken by one change to the rules of the same two piles.
trace::Chapter checklist();

std::vector<Pitfall> in_nim();
std::vector<Pitfall> beyond_nim();

}  // namespace nimstep::lessons::pitfalls
