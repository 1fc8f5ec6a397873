// What every lesson and every match owes between one picture and the next.

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include "core/match/match_trace.hpp"
#include "core/scene/motion/choreography.hpp"
#include "core/scene/stage/layout.hpp"
#include "tests/core/contract.hpp"
#include "tests/core/motion/motion_checks.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace scene;
using namespace trace;
namespace {

void check_motion(const Trace& trace, const text::Fonts& fonts, const View& view = {}) {
    for (const std::size_t index : steps_to_check(trace)) {
        if (index == 0) continue;
        const Step step = trace.at(index);
        const Step before = trace.at(index - 1);
        auto faults = faults_in_motion(compose(before, view, fonts), step, fonts, view);
        if (step.question) {
            const Step asked = playback::posed(before, *step.question);
            faults.merge(faults_in_motion(compose(before, view, fonts), asked, fonts, view));
        }
        CHECK_MESSAGE(faults.empty(),
                      fmt::format("{}: {}", step.place.id, fmt::join(faults, "; ")));
        CHECK(step.motion_length() <= 7s);
    }
}

}  // namespace

TEST_CASE("every step's motion keeps the picture whole" * doctest::test_suite("slow")) {
    const text::Fonts fonts;
    for_every_trace([&](const Trace& trace) { check_motion(trace, fonts); });
}

TEST_CASE("so does that of each lesson's own example, and of a match on it, in every layout") {
    const text::Fonts fonts;
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        INFO(lesson.name);
        const deck::OpenLesson opened(lesson);
        const auto check_in_every_layout = [&](const Trace& trace) {
            for (const CanvasShape shape : layout_names.values()) {
                INFO(layout_names[shape]);
                check_motion(trace, fonts, {.shape = shape});
            }
        };
        check_in_every_layout(opened.trace());
        if (!lesson.takes_position()) continue;

        games::Random random(1);
        match::Match played(opened.game(), lesson.kind.view, {});
        while (!played.is_over_after(played.length())) {
            played.play(played.length(), games::computer_move(*played.after(played.length()),
                                                              games::Opponent::perfect, random));
        }
        check_in_every_layout(match::match_trace(played));
    }
}

TEST_CASE("and that of a panel that is shown alone, and magnified") {
    const text::Fonts fonts;
    using enum StagePart;
    for (const auto& [name, part] : {std::pair("nim", columns),
                                     {"nim", piles},
                                     {"proof", columns},
                                     {"binary", bundles},
                                     {"columns", bundles},
                                     {"grundy", values},
                                     {"chalkboard", board}}) {
        const lessons::Lesson& lesson = lessons::lesson_named(name);
        INFO(lesson.name);
        check_motion(deck::OpenLesson(lesson).trace(), fonts, {.only = {part}});
    }
}

TEST_CASE("what ends where it began stays there, while the stage round it is magnified") {
    const auto picture = [](float scale) {
        SceneTree tree;
        tree.groups.push_back({std::string(stage_key), 0, {.scale = {scale, scale}}});
        const Rect place{600 / scale, 900 / scale, 300 / scale, 90 / scale};
        tree.leaves.push_back({{"card", Layer::card, Box{place, 0, Color{1, 1, 1, 1}}}, 1});
        return tree;
    };
    const Transition motion = plain_transition(picture(1.5F), picture(1));
    for (const float t : {0.4F, 0.5F, 0.6F, 0.7F})
        CHECK(std::abs(bounds(flattened(sample(motion, t)).items.at(0).shape).y - 900) < 3);
}

TEST_CASE("every step back shows the frames of its step forward, in reverse") {
    using namespace playback::command;
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        Stage stage(lesson.name, lesson.example);
        // Each frame is taken a share of the way through the time that its motion lasts.
        const auto frame_of = [&](const playback::Command& command, int eighths) {
            stage.playback.apply(command, stage.now);
            const Time start = stage.now;
            Scene frame =
                stage.playback.frame(start + (stage.playback.arrival() - start) * eighths / 8);
            stage.now = stage.playback.arrival() + 1s;
            return frame;
        };
        while (!stage.state().at_end()) {
            const int eighths = 1 + static_cast<int>(stage.state().index() % 7);
            const Scene forward = frame_of(Forward{}, eighths);
            INFO(lesson.name, " ", stage.state().step().place.id);
            const Scene backward = frame_of(Back{}, 8 - eighths);
            CHECK(look_alike(forward, backward));
            stage.run({Forward{}});
        }
    }
}

}  // namespace nimstep::test
