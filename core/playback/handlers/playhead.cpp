#include "core/playback/handlers/handlers.hpp"

// Moving through the steps, and how they are shown.

namespace nimstep::playback::handlers {
using namespace deck;

void put_on_stage(State& state, Source source, Mode mode, std::size_t step) {
    state.source = std::move(source);
    state.source_step = step;
    // Ink was drawn for one position.
    if (!state.on_script()) state.inks.clear();
    begin(state, mode);
}

void move_to(State& state, std::size_t index) {
    state.remark.clear();
    state.hand = {};
    if (state.is_asking_the_room()) state.activity = Watching{};
    if (auto* const playing = std::get_if<Playing>(&state.activity)) {
        *playing = {.match = std::move(playing->match),
                    .trace = std::move(playing->trace),
                    .moves = index,
                    .helped = playing->helped};
        return;
    }
    state.source_step = index;
    auto* const predicting = std::get_if<Predicting>(&state.activity);
    if (!predicting) return;
    predicting->draft.clear();
    predicting->quiz.reviewing = false;
    // To see an exercise's answer is to give it up, and until then its question stays.
    if (state.at_end()) mark_exercise(state, false);
    predicting->quiz.asking =
        state.practice() && state.practice()->phase == PracticeRun::Phase::first_try;
}

void handle(State& state, command::Forward) {
    if (state.is_finished()) return;
    const bool asked_again =
        state.predicting() && state.predicting()->quiz.asked_again && !state.is_asking();
    if (asked_again || (state.awaits_review() && state.is_on_its_own()))
        return handle(state, command::Review{});
    if (state.at_end() && state.practice()) return handle(state, command::NextExercise{});
    if (state.at_end()) return enter_slide(state, state.slide_index() + 1);
    if (state.is_asking()) return handle(state, command::Skip{});

    const std::size_t next = state.index() + 1;
    auto* const predicting = std::get_if<Predicting>(&state.activity);
    const bool ask =
        predicting && !predicting->quiz.is_settled(next) && state.trace().at(next).question;
    move_to(state, ask ? state.index() : next);
    if (ask) predicting->quiz.asking = true;
}

void handle(State& state, command::Back) {
    const std::size_t index = state.index();
    if (index == 0 && state.slide_index() > 0 && !state.is_asking() && !state.is_editing()) {
        state.autoplay = false;
        return enter_slide(state, state.slide_index() - 1, SlideEnd::last);
    }
    handle(state, command::GoTo{
                      state.is_asking() || state.is_reviewing() || index == 0 ? index : index - 1});
}

void handle(State& state, command::First) { handle(state, command::GoTo{0}); }

void handle(State& state, command::Last) { handle(state, command::GoTo{state.trace().size() - 1}); }

void handle(State& state, command::GoTo go) {
    // Any move but a step forward means that the user has taken over.
    state.autoplay = false;
    if (auto* const predicting = std::get_if<Predicting>(&state.activity))
        predicting->quiz.asked_again = false;
    if (go.index < state.trace().size()) move_to(state, go.index);
}

void handle(State& state, command::Autoplay play) {
    if (play.on && state.is_finished())
        state.slide_index() > 0 && !state.is_editing() ? enter_slide(state, 0) : move_to(state, 0);
    state.autoplay = play.on;
}

void handle(State& state, command::Replay) {
    if (!state.takes_typing()) state.hand = {};
}

void handle(State& state, command::Seek) {
    state.autoplay = false;
    handle(state, command::Replay{});
}

void handle(State& state, const command::Explain& explain) {
    state.autoplay = false;
    state.hand.lifted.reset();
    state.term = lessons::definition_of(explain.word);
}

void handle(State& state, command::SetSpeed speed) {
    if (speed.percent > 0) state.prefs.speed_percent = speed.percent;
}

void handle(State& state, const command::SetView& set) {
    scene::View kept = set.view;
    if (auto* const place = std::get_if<DeckPlace>(&state.source)) {
        place->chosen = changes_between(state.view(), set.view).over(place->chosen);
        // These are the deck's own, and must not outlast it.
        if (kept.theme.own) kept.theme = state.prefs.view.theme;
        kept.only = state.prefs.view.only;
        kept.shape = state.prefs.view.shape;
    }
    state.prefs.view = kept;
}

void handle(State& state, command::Spotlight light) { state.spotlight = light.on; }

void handle(State& state, command::Draw draw) {
    if (!draw.point) return;
    scene::Ink& ink = state.inks[state.ink_key()];
    draw.starts ? ink.begin_stroke(draw.tool, *draw.point) : ink.extend_stroke(*draw.point);
}

void handle(State& state, command::Erase) { state.inks.erase(state.ink_key()); }

void handle(State& state, command::ReduceMotion reduce) { state.prefs.reduced_motion = reduce.on; }

void handle(State& state, command::PointAt point) { state.mouse = point.point; }

}  // namespace nimstep::playback::handlers
