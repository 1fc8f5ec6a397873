// Moving through the steps, and how they are shown.

#include "core/playback/handlers.hpp"

namespace nimstep::playback::handlers {

void arrive(State& state, std::size_t index) {
    state.index = index;
    state.quiz.asking = false;
    state.draft.clear();
    state.remark.clear();
    state.hint = 0;
}

void handle(State& state, command::Forward) {
    if (state.is_finished()) return;
    if (state.at_end() && state.practice) return handle(state, command::NextExercise{});
    if (state.at_end()) return enter_scene(state, state.scene + 1, SceneEnd::first);
    if (state.quiz.asking) return handle(state, command::Skip{});
    const std::size_t next = state.index + 1;
    const bool ask = state.mode == Mode::predict && !state.quiz.is_settled(next) &&
                     state.trace().at(next).question.has_value();
    arrive(state, ask ? state.index : next);
    state.quiz.asking = ask;
}

void handle(State& state, command::Back) {
    if (state.index == 0 && state.scene > 0 && !state.quiz.asking) {
        state.autoplay = false;
        return enter_scene(state, state.scene - 1, SceneEnd::last);
    }
    const bool stay = state.quiz.asking || state.index == 0;
    handle(state, command::GoTo{stay ? state.index : state.index - 1});
}

void handle(State& state, command::First) { handle(state, command::GoTo{0}); }

void handle(State& state, command::Last) { handle(state, command::GoTo{state.trace().size() - 1}); }

void handle(State& state, command::GoTo go) {
    // Any move but a step forward means that the user has taken over.
    state.autoplay = false;
    if (go.index < state.trace().size()) arrive(state, go.index);
}

void handle(State& state, command::Autoplay play) {
    if (play.on && state.is_finished()) {
        state.scene > 0 ? enter_scene(state, 0, SceneEnd::first) : arrive(state, 0);
    }
    state.autoplay = play.on;
}

void handle(State& state, command::SetSpeed speed) {
    if (speed.percent > 0) state.speed_percent = speed.percent;
}

void handle(State& state, const command::SetView& set) { state.own_view = state.view = set.view; }

void handle(State& state, command::ReduceMotion reduce) { state.reduced_motion = reduce.on; }

void handle(State& state, command::PointAt point) { state.mouse = point.point; }

}  // namespace nimstep::playback::handlers
