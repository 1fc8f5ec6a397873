#pragma once

#include <string>

#include "core/games/game.hpp"
#include "core/lessons/catalog.hpp"
#include "core/render/text/colouring.hpp"

namespace nimstep::render {

/// Who wins and why, and then any winning move, in whole lines.
std::string solution_text(const lessons::Lesson& lesson, const games::Game& game,
                          Colouring colouring);

}  // namespace nimstep::render
