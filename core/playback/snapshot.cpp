#include "core/playback/snapshot.hpp"

#include <utility>

namespace nimstep::playback {

using namespace deck;

namespace {

/// A file names a lesson and a position, so it cannot hold a trace that stands in for the lesson's
/// own, such as the card that ends practice.
State on_the_lesson_itself(State state) {
    if (state.on_script) return state;
    const OpenLesson whole(state.study.lesson(), state.study.game());
    std::size_t& index = state.contest ? state.contest->lesson_index : state.index;
    index = whole.trace().find(state.study.trace().id_at(index)).value_or(0);
    state.study = whole;
    return state;
}

std::vector<Command> way_to(const State& state) {
    using namespace command;
    std::vector<Command> way;
    if (state.deck) way.emplace_back(GoToSlide{state.scene});
    if (state.deck && !state.on_script) way.emplace_back(Open{state.study});
    way.insert(
        way.end(),
        {SetMode{Mode::watch}, SetView{state.view}, SetSpeed{state.speed_percent},
         ReduceMotion{state.reduced_motion}, SetOpponent{state.opponent, state.computer_first},
         ShowColumns{state.columns_shown},
         GoTo{state.contest ? state.contest->lesson_index : state.index}, SetMode{state.mode}});
    for (std::size_t turn = 0; state.contest && turn < state.contest->match.length(); ++turn) {
        way.emplace_back(Play{state.contest->match.move(turn)});
    }
    way.emplace_back(GoTo{state.index});
    if (state.quiz.asking) way.emplace_back(Forward{});
    return way;
}

}  // namespace

Slide scene_of(const State& state) {
    Slide scene = state.on_script ? state.deck->slides[state.scene] : lesson_slide(state.study);
    scene.mode = state.mode;
    scene.settings = settings_of(state.view).over(scene.settings);
    return scene;
}

Deck deck_of(const State& state) {
    return state.deck ? *state.deck : Deck{.slides = {scene_of(state)}};
}

Deck start_of_recording(const State& state) {
    const State start = on_the_lesson_itself(state);
    Deck deck = deck_of(start);
    deck.audio.clear();
    deck.recording.emplace();
    for (Command& command : way_to(start)) deck.recording->cues.push_back({{}, std::move(command)});
    return deck;
}

}  // namespace nimstep::playback
