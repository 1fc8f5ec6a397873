#include "core/deck/new_slides.hpp"

namespace nimstep::deck {
using namespace trace;

OwnQuestion blank_question() { return {.poll = {std::vector<Poll::Choice>(Poll::fewest_choices)}}; }

Slide title_card() { return card_slide(Card({say("Your title")})); }

Slide recap_card() { return card_slide(Card({say("What we found")}, true)); }

Slide question_card() {
    Slide slide = card_slide(Card({say("Your question")}));
    slide.question = blank_question();
    return slide;
}

Slide match_slide() {
    Slide slide = lesson_slide(OpenLesson(lessons::lesson_named("nim")));
    slide.mode = Mode::play;
    slide.match = MatchSettings{.columns = false};
    return slide;
}

}  // namespace nimstep::deck
