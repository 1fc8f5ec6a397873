#include <algorithm>

#include "core/match/match_trace.hpp"
#include "core/playback/handlers.hpp"

// Answering questions, and playing matches.

namespace nimstep::playback::handlers {
using namespace deck;
using namespace match;
using namespace trace;
namespace {

/// Room for a pile's index and a 64-bit number.
constexpr std::size_t longest_draft = 40;

Playing playing_of(const Match& match) {
    return {match, std::make_shared<const Trace>(match_trace(match))};
}

void start_match(State& state, games::SharedGame start) {
    state.activity =
        playing_of(Match(std::move(start), state.lesson().kind.view, state.prefs.players));
    move_to(state, 0);
}

/// The question on the stage is about the step after it.
void mark_question(State& state, Quiz::Mark mark) {
    std::get<Predicting>(state.activity).quiz.marks[state.index() + 1] = mark;
}

void settle(State& state, Quiz::Mark mark, Prose remark) {
    mark_question(state, mark);
    move_to(state, state.index() + 1);
    state.remark = std::move(remark);
}

}  // namespace

void begin(State& state, Mode mode) {
    state.activity = mode == Mode::predict ? Activity(Predicting{}) : Watching{};
    move_to(state, state.source_step);
    if (mode == Mode::play && state.lesson().takes_position()) start_match(state, state.game());
}

void handle(State& state, command::SetMode set) {
    if (set.mode == state.mode()) return;
    if (set.mode == Mode::play && !state.lesson().takes_position()) {
        state.remark = say("This lesson has its own positions. To play a match, choose another.");
        return;
    }
    handle(state, command::ShowMe{});
    state.autoplay = false;
    begin(state, Mode::watch);
    // At the end nothing is left to predict, and on an empty stage nothing to play.
    if (set.mode == Mode::predict && state.at_end()) move_to(state, 0);
    if (set.mode == Mode::play && state.game()->is_over()) move_to(state, 0);
    begin(state, set.mode);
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
            handle(state, command::Answer{read_answer(state.draft(), *question)});
        } else if (state.is_users_turn()) {
            const auto view = state.playing()->match.view_after(state.index());
            handle(state, command::Play{view->read_move(typed_numbers(state.draft()))});
        }
    } catch (const BadInput& error) {
        state.remark = {{error.what(), Role::focus}};
    }
}

void handle(State& state, command::Answer answer) {
    const std::optional<Question> question = state.question();
    if (!question) return;
    const std::optional<std::string> reason = question->objection(answer.value);
    mark_exercise(state, !reason);
    if (reason) {
        mark_question(state, Quiz::Mark::wrong_so_far);
        handle(state, command::Type{});
        state.remark = say("[focus:Not quite.] {}", *reason);
        return;
    }
    const bool retried = state.predicting()->quiz.marks.contains(state.index() + 1);
    settle(state, retried ? Quiz::Mark::on_a_retry : Quiz::Mark::first_time,
           say("[focus:✓ Right.]"));
}

void handle(State& state, command::Skip) {
    if (state.is_asking()) settle(state, Quiz::Mark::skipped, {});
}

void handle(State& state, command::Retry) {
    if (state.playing()) {
        start_match(state, state.playing()->match.after(0));
        ++state.seed;
    } else if (state.practice()) {
        handle(state, command::NextExercise{});
    } else if (state.predicting()) {
        handle(state, command::First{});
        begin(state, Mode::predict);
    }
}

void handle(State& state, const command::Play& play) {
    const std::size_t moves = state.index();
    if (!state.playing() || !state.playing()->match.allows(moves, play.move)) return;
    Match longer = state.playing()->match;
    longer.play(moves, play.move);
    state.activity = playing_of(longer);
    move_to(state, moves + 1);
}

void handle(State& state, command::SetOpponent set) {
    state.prefs.players = {set.opponent, set.computer_first};
    if (state.playing()) handle(state, command::Retry{});
}

void handle(State& state, command::Hint) {
    if (!state.is_users_turn()) return;
    auto& playing = std::get<Playing>(state.activity);
    playing.hint = std::min(playing.hint + 1, last_hint);
    state.remark = hint_words(playing.match, playing.moves, playing.hint);
}

void handle(State& state, command::ShowColumns show) { state.prefs.columns_shown = show.on; }

}  // namespace nimstep::playback::handlers
