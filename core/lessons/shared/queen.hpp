// The pictures and words that Wythoff's lesson and its matches share.
#pragma once

#include "core/games/wythoff.hpp"
#include "core/trace/panels/grid.hpp"

namespace nimstep::lessons {

inline trace::Square square_of(const Piles& piles) { return {piles[0], piles[1]}; }

/// Those that a board has, by their difference: the corner, and then each with its mirror image.
std::vector<trace::Square> lost_squares(Count last);

/// The queen, on a board that has room for her. One with no squares shows the golden lines in place
/// of the lost ones.
trace::GridPanel queen_on_board(const Piles& piles, bool shows_lost);

/// "2 from pile 0", or "3 from both piles".
std::string taking_phrase(const games::Wythoff& game, const games::Move& move);

}  // namespace nimstep::lessons
