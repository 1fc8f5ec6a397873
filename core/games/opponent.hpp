#pragma once

#include "core/base/names.hpp"
#include "core/games/game.hpp"
#include "core/games/random.hpp"

namespace nimstep::games {

enum class Opponent { perfect, fallible, person };

inline constexpr Names<Opponent, 3> opponent_names{"opponent", {"perfect", "fallible", "person"}};

/// The computer's move, in a game that is not over. A fallible one plays at random a third of the
/// time. One that is lost makes the win as hard to find as it can.
Move computer_move(const Game& game, Opponent opponent, Random& random);

}  // namespace nimstep::games
