// What every lesson owes the window and the exports. A new lesson is checked by being listed.

#include "tests/core/contract.hpp"

#include <fmt/ranges.h>

#include <map>

#include "core/playback/picture.hpp"
#include "core/scene/stage/layout.hpp"
#include "tests/core/lessons/scene_checks.hpp"

namespace nimstep::test {
using namespace scene;
using namespace text;
using namespace trace;

TEST_CASE("steps read backwards equal steps read forwards, and each id finds its own step") {
    for_every_trace([](const Trace& trace) {
        std::map<std::size_t, Step> steps;
        for (const std::size_t index : steps_to_check(trace)) steps[index] = trace.at(index);
        for (auto read = steps.rbegin(); read != steps.rend(); ++read) {
            CHECK(trace.at(read->first) == read->second);
            CHECK(trace.find(read->second.place.id) == read->first);
        }
    });
}

namespace {

void check_fit_to_show(const Step& step, const View& view, const Fonts& fonts) {
    const auto faults = faults_in(layout(step, view, fonts), fonts);
    CHECK_MESSAGE(faults.empty(), fmt::format("{} {}: {}", layout_names[view.shape], step.place.id,
                                              fmt::join(faults, "; ")));
}

}  // namespace

TEST_CASE("every step is fit to show, in every layout") {
    const Fonts fonts;
    const std::array<View, 3> others{{
        {.language = Language::python, .hidden = {StagePart::listing}},
        {.language = Language::cpp},
        {.language = Language::javascript, .hidden = {StagePart::narration}},
    }};
    for_every_trace([&](const Trace& trace) {
        for (const std::size_t index : steps_to_check(trace)) {
            const Step step = trace.at(index);
            for (const CanvasShape shape : layout_names.values())
                check_fit_to_show(step, {.shape = shape}, fonts);
            View other = others.at(index % others.size());
            other.shape = layout_names.values().at(index / others.size() % 3);
            check_fit_to_show(step, other, fonts);
        }
    });
}

TEST_CASE("any panel of any lesson is fit to show alone") {
    const Fonts fonts;
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        INFO(lesson.name);
        const deck::OpenLesson opened(lesson);
        for (const std::size_t index : steps_to_check(opened.trace())) {
            for (const StagePart part : part_names.values()) {
                INFO(part_names[part]);
                const View alone{.only = {part}, .shape = layout_names.values().at(index % 3)};
                if (is_panel(part)) check_fit_to_show(opened.trace().at(index), alone, fonts);
            }
        }
    }
}

TEST_CASE("every question has a picture of its own that is fit to show") {
    const Fonts fonts;
    for_every_trace([&](const Trace& trace) {
        for (const std::size_t index : steps_to_check(trace)) {
            const std::optional<Question> question = trace.at(index).question;
            if (!question) continue;
            INFO(trace.id_at(index));
            REQUIRE(!question->picture.empty());
            CHECK(question->picture != trace.at(index).panels);
            for (const CanvasShape shape : layout_names.values())
                check_fit_to_show(playback::posed(trace.at(index - 1), *question), {.shape = shape},
                                  fonts);
        }
    });
}

namespace {

void check_total(const std::vector<Panel>& panels) {
    for (const Panel& panel : panels) {
        const auto* const bits = std::get_if<BitsPanel>(&panel);

        if (!bits || !bits->total) continue;
        Count sum = 0;
        for (const BitRow& row : bits->rows)
            sum ^= row.role == Role::dimmed ? 0 : row.value ^ row.waiting;
        CHECK(sum == bits->total->value);
    }
}

}  // namespace

TEST_CASE(
    "the rows on show add up to the total under them, in every beat, however many are folded") {
    for_every_trace([](const Trace& trace) {
        for (const std::size_t index : steps_to_check(trace)) {
            const Step step = trace.at(index);
            INFO(step.place.id);
            check_total(step.panels);
            for (const Beat& beat : step.beats) check_total(beat.panels);
        }
    });
}

TEST_CASE("every lesson on a position ends by offering another position") {
    for_every_trace([](const Trace& trace) {
        CHECK(trace.at(trace.size() - 1).offer.has_value() == trace.at(0).piles.has_value());
    });
}

}  // namespace nimstep::test
