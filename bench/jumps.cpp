// Prints the seconds that a jump to a random step takes, layout included, among a thousand piles
// and then among a million.

#include <fmt/format.h>

#include "bench/timing.hpp"
#include "core/deck/open_lesson.hpp"
#include "core/games/random.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep {
using namespace deck;
using namespace games;
using namespace lessons;
using namespace scene;
using namespace text;
using namespace trace;

namespace {

double jump_seconds(std::size_t pile_count) {
    Random random(1);
    Position sizes(pile_count);
    for (Count& size : sizes) size = random_between(random, 0, 1'000'000'000);
    const OpenLesson opened(lesson_named("nim"), Piles(std::move(sizes)));
    const Trace& trace = opened.trace();
    const Fonts fonts;
    return seconds_per_call(400, [&](int) {
        layout(trace.at(random_between(random, 0, trace.size() - 1)), {}, fonts);
    });
}

}  // namespace
}  // namespace nimstep

int main() {
    fmt::print("{} {}\n", nimstep::jump_seconds(1'000), nimstep::jump_seconds(1'000'000));
}
