#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/platform/console.hpp"
#include "core/base/error.hpp"
#include "core/render/json.hpp"
#include "core/render/text/solution_text.hpp"

namespace nimstep::cli {

using namespace platform;

void run_solve(const Request& request) {
    if (const lessons::Lesson& lesson = chosen_lesson(request); !lesson.takes_position())
        throw BadInput("{0} has no position to solve; try: nimstep trace {0}", lesson.name);
    const games::SharedGame game = chosen_game(request);
    if (request.json) {
        render::write_solution_json(print, chosen_lesson(request), *game);
    } else {
        print(render::solution_text(chosen_lesson(request), *game, output_colouring()));
    }
}

}  // namespace nimstep::cli
