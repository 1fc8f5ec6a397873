#include "core/render/text/solution_text.hpp"

namespace nimstep::render {

std::string solution_text(const lessons::Lesson& lesson, const games::Game& game,
                          Colouring colouring) {
    const games::Solution solution = game.solve();
    const auto view = lesson.kind.view(game);
    trace::Prose verdict = view->grounds(solution);
    verdict.push_back(
        {solution.first_player_wins ? ": the first player wins." : ": the first player loses."});
    const std::string text = painted(verdict, colouring);
    return solution.move ? text + painted(view->advice(*solution.move), colouring) : text;
}

}  // namespace nimstep::render
