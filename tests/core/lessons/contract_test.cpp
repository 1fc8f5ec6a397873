// What every lesson owes the window and the exports. A new lesson is checked by being listed.

#include "tests/core/contract.hpp"

#include <fmt/ranges.h>

#include <map>

#include "core/playback/picture.hpp"
#include "core/scene/layout.hpp"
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

TEST_CASE("every step is fit to show") {
    const Fonts fonts;
    const std::array<View, 3> views{{
        {.language = Language::python},
        {.language = Language::cpp},
        {.language = Language::javascript, .hide_narration = true},
    }};
    for_every_trace([&](const Trace& trace) {
        for (const std::size_t index : steps_to_check(trace)) {
            const Step step = trace.at(index);
            // Each step in the usual view, and in one of the others by turns.
            View other = views.at(index % views.size());
            other.hide_listing = index % views.size() == 0;
            for (const View& view : {View{}, other}) {
                const auto faults = faults_in(layout(step, view, fonts), fonts);
                CHECK_MESSAGE(faults.empty(),
                              fmt::format("{}: {}", step.place.id, fmt::join(faults, "; ")));
            }
        }
    });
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
            const Step asked = playback::posed(trace.at(index - 1), *question);
            const auto faults = faults_in(layout(asked, {}, fonts), fonts);
            CHECK_MESSAGE(faults.empty(), fmt::format("{}", fmt::join(faults, "; ")));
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
