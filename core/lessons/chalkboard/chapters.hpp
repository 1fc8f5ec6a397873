#pragma once

#include "core/lessons/shared/pictures.hpp"
#include "core/trace/chapter.hpp"

// The later chapters of the lesson on the chalkboard, and what they have in common.
namespace nimstep::lessons::chalkboard {

/// A board, and whose turn it is.
struct Turn {
    games::Chalkboard board;
    bool borrowed = false;  ///< It does not come from the user's board.

    const char* mover() const { return board.erased().size() % 2 == 0 ? "Alice" : "Bob"; }
    const char* other() const { return board.erased().size() % 2 == 0 ? "Bob" : "Alice"; }
    Count sum() const { return board.piles().nim_sum(); }
    Turn after(std::size_t place) const { return {board.without(place), borrowed}; }
};

inline Turn borrow(Position numbers) {
    return {games::Chalkboard(Piles(std::move(numbers))), true};
}

/// The board, with its numbers in binary beside it.
trace::Step show(const Turn& turn, trace::Prose narration, BoardLight light = {});

/// The same with one number struck out, and the XOR that this leaves.
trace::Step erasing(const Turn& turn, trace::Prose narration, BoardLight light);

/// These two take a board on which there is still a move to make.
trace::Chapter safe_or_fatal(const Turn& start);
trace::Chapter why_even_wins(const Turn& start);

trace::Chapter play_it_out(const Turn& start, const Piles& users);

}  // namespace nimstep::lessons::chalkboard
