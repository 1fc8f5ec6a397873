#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/platform/console.hpp"
#include "core/base/error.hpp"
#include "core/render/json.hpp"
#include "core/render/text/text.hpp"

namespace nimstep::cli {

using namespace trace;

void print_steps(const Trace& trace, StepRange steps, const scene::View& view) {
    const render::Colouring colouring = output_colouring();
    if (steps.first == 0) platform::print(trace.title() + "\n\n");
    for (std::size_t index = steps.first; index <= steps.last; ++index) {
        platform::print(render::step_text(trace, index, view, colouring));
    }
}

void run_trace(const Request& request) {
    if (request.json && request.hide)
        throw BadInput("--hide is for text; leave it out with --json");
    const scene::View view = chosen_view(request);
    const deck::OpenLesson study = chosen_open_lesson(request);
    const Trace& trace = study.trace();
    const StepRange steps = chosen_steps(request, trace).value_or(all_steps(trace));
    if (!request.json) {
        print_steps(trace, steps, view);
        return;
    }
    for (std::size_t index = steps.first; index <= steps.last; ++index) {
        platform::print(render::step_json(trace, index, view.language));
    }
}

}  // namespace nimstep::cli
