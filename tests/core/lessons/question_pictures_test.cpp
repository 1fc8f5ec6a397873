// A question's picture marks what it asks about and shows its premise, but not its answer.

#include <doctest/doctest.h>

#include "core/deck/open_lesson.hpp"
#include "tests/core/steps.hpp"

namespace nimstep::test {
using namespace trace;
namespace {

template <typename Kind>
Kind asked_over(std::string_view lesson, std::string_view id) {
    const deck::OpenLesson opened(lessons::lesson_named(lesson));
    Question question = step_of(opened.trace(), id).question.value();
    return panel_in<Kind>(question.picture);
}

}  // namespace

TEST_CASE("columns asks about the 4s with the 4s lit, and not yet paired") {
    const auto panel = asked_over<BundlesPanel>("columns", "pair/1/column");
    CHECK(panel.lit);
    CHECK(weight(panel.focus_bit) == 4);
    CHECK(panel.paired == 8);
}

TEST_CASE("columns asks for a pile's bits with that pile framed, and its stones loose") {
    // Of 13, 6 and 8, the largest is tied first, and then pile 1.
    const auto panel = asked_over<BundlesPanel>("columns", "bundle/0/pile");
    CHECK(panel.rows.at(0).role == Role::plain);
    CHECK(panel.rows.at(1).role == Role::focus);
    CHECK(panel.rows.at(1).bundles.empty());
}

TEST_CASE("grundy asks about 3 with 3 framed, and its cell open") {
    for (const char* const id : {"outcomes/3/label", "table/3/options", "table/3/mex"}) {
        const auto panel = asked_over<ValuesPanel>("grundy", id);
        CHECK(panel.current == 3);
        CHECK(panel.cells.at(3).entry == "?");
    }
    CHECK(asked_over<ValuesPanel>("grundy", "table/3/options").reached.empty());
    CHECK_FALSE(asked_over<ValuesPanel>("grundy", "table/3/mex").mex.value().gap);
}

TEST_CASE("pitfalls asks about one change with that change on the stage") {
    const auto rule = asked_over<FormulaPanel>("pitfalls", "checklist/normal/fails");
    CHECK(plain_text(rule.heading) == "One change: the last stone loses");
}

TEST_CASE("proof asks about a move with the move marked, and every column still even") {
    // The first move from 1, 2, 3 takes the one stone of pile 0.
    const std::string_view id = "unbalance/0/flip";
    CHECK(asked_over<PilesPanel>("proof", id).piles.at(0).target == 0);
    CHECK(asked_over<BitsPanel>("proof", id).total.value().value == 0);
}

}  // namespace nimstep::test
