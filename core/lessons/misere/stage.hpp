#pragma once

#include <cstddef>
#include <string>

#include "core/games/nim.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/trace/chapter.hpp"

// What the chapters of the misère lesson share: a solved position, its panels and its verdict.
namespace nimstep::lessons::last_stone {

/// A position, with all that takes a pass over its piles.
struct Example {
    explicit Example(const Piles& start, bool is_borrowed = false);

    Piles after(Count leaves) const { return piles.with(move.index, leaves); }
    Spotlight light() const { return {.around = move.index, .lit = true}; }

    Piles piles;
    bool borrowed;
    std::size_t large;
    std::size_t ones = 0;
    std::size_t first_one = 0;
    games::Solution solution;
    games::Change move;  ///< The winning move, if the solution has one.
};

/// The three cases, with the rules of the first `known`, and the one that these piles are in.
trace::ListPanel cases_of(std::size_t large, std::size_t known);

trace::Step show(const Piles& piles, trace::Prose narration, trace::ListPanel cases,
                 const Spotlight& light = {});

/// Rings close on the large piles in view, and on their case.
trace::Step pointing_at_large(trace::Step step);

/// Who wins, and why.
trace::Prose verdict(const Example& example);
trace::Question who_wins(const Example& example);

/// The badge gives the verdict in place of the nim-sum.
trace::Step decided(const Example& example, trace::Step step);

/// For a position with one large pile, whose winning move is `move`.
trace::Question switch_question(const Piles& piles, const games::Change& move);

trace::Chapter count_the_ones(const Example& example);
trace::Chapter make_the_switch(const Example& example);
trace::Chapter play_as_in_nim(const Example& example);

/// A game from several large piles to the last stone.
trace::Chapter play_it_out(const Piles& piles);

}  // namespace nimstep::lessons::last_stone
