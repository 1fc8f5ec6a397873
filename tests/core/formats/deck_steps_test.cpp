#include "core/timeline/deck_steps.hpp"

#include <doctest/doctest.h>

#include "core/timeline/timeline.hpp"

using namespace nimstep::deck;
using namespace nimstep::lessons;
using namespace nimstep::playback;
using namespace nimstep::timeline;
using namespace nimstep::trace;

using namespace nimstep;

namespace {

/// A card, steps 3 to 6 of a lesson, and another card.
Document sandwich() {
    return {{.slides = {card_slide(Card({say("Start")})),
                        {OpenLesson(lesson_named("nim")), {2, 5}},
                        card_slide(Card({say("End")}))}}};
}

}  // namespace

TEST_CASE("a deck's steps are counted through its scenes") {
    CHECK(step_count(sandwich()) == 6);
    State state = opening_state(sandwich());
    go_to_step(state, 4);
    CHECK((state.slide_index() == 1 && state.index() == 3));
    go_to_step(state, 5);
    CHECK((state.slide_index() == 2 && state.index() == 0));
}

TEST_CASE("an excerpt cuts into the scenes at its ends, and drops those beyond") {
    const Deck part = excerpt(sandwich(), {2, 3}).deck;
    REQUIRE(part.slides.size() == 1);
    CHECK(part.slides[0].runs() == Runs{{3, 4}});
    CHECK(excerpt(sandwich(), {4, 5}).deck.slides.size() == 2);
}

TEST_CASE("a deck with one track of sound can lose its end, but not its start") {
    Document document = sandwich();
    document.deck.audio = {"voice.wav"};
    CHECK(step_count(excerpt(document, {0, 2})) == 3);
    CHECK_THROWS_AS(excerpt(document, {1, 2}), BadInput);
}
