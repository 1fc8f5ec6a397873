// Prints the lesson, the step and the seconds of motion of the step that is slowest to draw.

#include <fmt/format.h>

#include "app/export/offscreen_renderer.hpp"
#include "bench/timing.hpp"
#include "core/deck/open_lesson.hpp"
#include "core/scene/motion/choreography.hpp"

using namespace nimstep;

int main() {
    constexpr int frames = 8;

    const text::Fonts fonts;
    exporting::OffscreenRenderer offscreen(fonts, {1920, 1080});
    exporting::Image image;
    double slowest = 0;
    std::string found;
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        const deck::OpenLesson opened(lesson);
        for (std::size_t index = 1; index < opened.trace().size(); ++index) {
            const trace::Step step = opened.trace().at(index);
            const scene::Transition motion = scene::step_transition(
                scene::compose(opened.trace().at(index - 1), {}, fonts), step, {}, fonts);
            const auto seconds_a_frame = [&] {
                return seconds_per_call(frames, [&](int frame) {
                    const float share = (static_cast<float>(frame) + 0.5F) / frames;
                    offscreen.render(flattened(sample(motion, share)), image);
                });
            };
            // A step that seems the slowest is timed again, lest the machine was busy.
            double seconds = seconds_a_frame();
            if (seconds > slowest)
                seconds = std::min({seconds, seconds_a_frame(), seconds_a_frame()});
            if (seconds <= slowest) continue;
            slowest = seconds;
            found = fmt::format("{} {} {}", lesson.name, step.place.id,
                                std::chrono::duration<double>(step.motion_length()).count());
        }
    }
    fmt::print("{}\n", found);
}
