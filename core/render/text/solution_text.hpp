#pragma once

#include <string>

#include "core/games/game.hpp"
#include "core/render/text/colouring.hpp"

namespace nimstep {

/// Who wins and why, and then any winning move, in whole lines.
std::string solution_text(const Game& game, Colouring colouring);

}  // namespace nimstep
