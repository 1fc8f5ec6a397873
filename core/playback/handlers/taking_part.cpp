#include <algorithm>

#include "core/playback/handlers/handlers.hpp"

// What a quiz and a match share: choosing one, typing, handing in, and starting again.

namespace nimstep::playback::handlers {
using namespace deck;
using namespace trace;
namespace {

/// Room for a pile's index and a 64-bit number.
constexpr std::size_t longest_draft = 40;

}  // namespace

void begin(State& state, Mode mode) {
    state.activity = mode == Mode::predict ? Activity(Predicting{}) : Watching{};
    move_to(state, state.source_step);
    if (mode == Mode::play && state.lesson().takes_position()) start_match(state, state.game());
}

void handle(State& state, command::SetMode set) {
    if (state.is_editing() || (set.mode == state.mode() && !state.is_asking_the_room())) return;
    if (set.mode == Mode::play && !state.lesson().takes_position()) {
        state.remark = say("This lesson has its own positions. To play a match, choose another.");
        return;
    }
    handle(state, command::ShowMe{});
    state.autoplay = false;
    keep_match(state);
    begin(state, Mode::watch);
    // At the end nothing is left to predict, and on an empty stage nothing to play.
    if (set.mode == Mode::predict && state.at_end()) move_to(state, 0);
    // A lesson ends with its winning move made, which would leave the user a lost position.
    const bool is_spent = state.game()->is_over() || (state.at_end() && state.is_on_its_own());
    if (set.mode == Mode::play && is_spent) move_to(state, 0);
    begin(state, set.mode);
    if (set.mode != Mode::play) return;
    resume_match(state);
    if (state.is_on_its_own() && state.index() == 0 && state.piles() != state.open_lesson().piles())
        state.remark =
            say("This starts where the lesson stood. For the position in the field, press Enter "
                "there.");
}

void handle(State& state, const command::Type& type) {
    const bool printable =
        std::ranges::all_of(type.draft, [](char c) { return c >= ' ' && c <= '~'; });
    if (!state.takes_typing() || !printable || type.draft.size() > longest_draft) return;
    if (auto* const playing = std::get_if<Playing>(&state.activity)) playing->draft = type.draft;
    if (auto* const predicting = std::get_if<Predicting>(&state.activity))
        predicting->draft = type.draft;
}

void handle(State& state, command::Submit) {
    try {
        if (state.in_exercise() && state.at_end()) {
            handle(state, command::NextExercise{});
        } else if (const auto question = state.question()) {
            handle(state, command::Answer{answer_given(state, *question)});
        } else if (state.is_users_turn()) {
            handle(state, command::Play{move_given(state)});
        }
    } catch (const BadInput& error) {
        // What was typed is in the remark, and would only have to be rubbed out.
        if (state.is_asking()) handle(state, command::Type{});
        state.remark = {{error.what(), Role::focus}};
    }
}

void handle(State& state, command::Retry) {
    if (state.playing()) {
        start_match(state, state.playing()->match.after(0));
        ++state.seed;
    } else if (state.practice()) {
        handle(state, command::NextExercise{});
    } else if (state.mode() == Mode::predict) {
        handle(state, command::First{});
        begin(state, Mode::predict);
    }
}

}  // namespace nimstep::playback::handlers
