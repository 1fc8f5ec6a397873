#pragma once

#include "core/base/piles.hpp"
#include "core/games/misere.hpp"
#include "core/games/move.hpp"
#include "core/games/nim.hpp"

namespace nimstep::games {

/// How a game of Nim ends, and so how it is solved.
struct Ending {
    bool last_stone_wins = true;
    Solution (*solve)(const Piles&) = nullptr;
};

inline constexpr Ending normal_play{true, nim::solve};
inline constexpr Ending misere_play{false, misere::solve};

}  // namespace nimstep::games
