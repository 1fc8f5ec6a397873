// Prints the seconds that a 1080p frame takes to reach memory: an empty one, and then one of the
// transitions of the Nim walkthrough.

#include <fmt/format.h>

#include "app/export/offscreen_renderer.hpp"
#include "bench/timing.hpp"
#include "core/deck/open_lesson.hpp"
#include "core/scene/motion/choreography.hpp"
#include "core/scene/stage/layout.hpp"

using namespace nimstep::deck;
using namespace nimstep::exporting;
using namespace nimstep::lessons;
using namespace nimstep::scene;
using namespace nimstep::text;

int main() {
    using namespace nimstep;
    constexpr int frames_per_move = 10;

    const Fonts fonts;
    const OpenLesson opened(lesson_named("nim"));
    const trace::Trace& steps = opened.trace();
    std::vector<Transition> moves;
    for (std::size_t step = 1; step < opened.trace().size(); ++step) {
        moves.push_back(
            step_transition(compose(steps.at(step - 1), {}, fonts), steps.at(step), {}, fonts));
    }

    OffscreenRenderer offscreen(fonts, {1920, 1080});
    Image image;
    const int frames = static_cast<int>(moves.size()) * frames_per_move;
    const double empty = seconds_per_call(frames, [&](int) { offscreen.render({}, image); });
    const double moving = seconds_per_call(frames, [&](int frame) {
        const float t = static_cast<float>(frame % frames_per_move) / frames_per_move;
        offscreen.render(flattened(sample(moves[frame / frames_per_move], t)), image);
    });
    fmt::print("{} {}\n", empty, moving);
}
