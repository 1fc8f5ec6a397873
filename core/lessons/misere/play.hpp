#pragma once

#include "core/games/game.hpp"
#include "core/trace/chapter.hpp"

namespace nimstep::lessons {

/// For a position with one large pile, whose winning move is `move`.
trace::Question switch_question(const games::Change& move);

/// A game from several large piles to the last stone.
trace::Chapter play_misere_out(const Piles& piles);

}  // namespace nimstep::lessons
