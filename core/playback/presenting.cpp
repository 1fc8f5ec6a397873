// Moving through the scenes of a deck.

#include "core/playback/handlers.hpp"

namespace nimstep::playback::handlers {

void enter_scene(State& state, std::size_t scene, SceneEnd end) {
    const deck::Slide& next = state.deck->slides[scene];
    state.scene = scene;
    state.on_script = true;
    state.contest.reset();
    state.history = {};
    state.study = next.shown();
    state.view = next.settings.over(state.deck->settings).over(state.own_view);
    state.mode = next.mode;
    arrive(state, end == SceneEnd::first ? 0 : state.trace().size() - 1);
    begin_mode(state);
}

void handle(State& state, const command::OpenDeck& open) {
    state.practice.reset();
    state.deck = open.deck;
    state.scene = 0;
    state.on_script = false;
    handle(state, command::GoToSlide{0});
}

void handle(State& state, command::GoToSlide go) {
    state.autoplay = false;
    if (state.deck && go.scene < state.deck->slides.size())
        enter_scene(state, go.scene, SceneEnd::first);
}

void handle(State&, const command::ShowKey&) {}

}  // namespace nimstep::playback::handlers
