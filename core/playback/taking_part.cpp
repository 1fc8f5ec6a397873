// Answering questions, and playing matches.

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/match/match_trace.hpp"
#include "core/playback/handlers.hpp"

namespace nimstep::playback::handlers {

using namespace match;
using namespace trace;

namespace {

/// Room for a pile's index and a 64-bit number.
constexpr std::size_t longest_draft = 40;

void start_match(State& state, games::SharedGame start, std::size_t lesson_index) {
    const Match match(std::move(start), state.study.lesson().kind.view,
                      {state.opponent, state.computer_first});
    state.contest = Playing{match, match_trace(match), lesson_index};
    arrive(state, 0);
}

void settle(State& state, Quiz::Mark mark, Prose remark) {
    state.quiz.marks[state.index + 1] = mark;
    arrive(state, state.index + 1);
    state.remark = std::move(remark);
}

}  // namespace

void begin_mode(State& state) {
    state.quiz = {};
    if (state.mode == Mode::play && !state.study.lesson().takes_position())
        state.mode = Mode::watch;
    if (state.mode == Mode::play) start_match(state, state.game(), state.index);
}

void handle(State& state, command::SetMode set) {
    if (set.mode == state.mode) return;
    if (set.mode == Mode::play && !state.study.lesson().takes_position()) {
        state.remark = say("This lesson has its own positions. To play a match, choose another.");
        return;
    }
    handle(state, command::ShowMe{});
    const std::size_t index = state.contest ? state.contest->lesson_index : state.index;
    state.contest.reset();
    state.mode = set.mode;
    handle(state, command::GoTo{index});
    // At the end nothing is left to predict, and on an empty stage nothing to play.
    if (set.mode == Mode::predict && state.at_end()) arrive(state, 0);
    if (set.mode == Mode::play && state.game()->is_over()) arrive(state, 0);
    begin_mode(state);
}

void handle(State& state, const command::Type& type) {
    const bool printable =
        std::ranges::all_of(type.draft, [](char c) { return c >= ' ' && c <= '~'; });
    if (state.takes_typing() && printable && type.draft.size() <= longest_draft)
        state.draft = type.draft;
}

void handle(State& state, command::Submit) {
    try {
        if (state.in_exercise() && state.at_end()) {
            handle(state, command::NextExercise{});
        } else if (const auto question = state.question()) {
            handle(state, command::Answer{read_answer(state.draft, *question)});
        } else if (state.is_users_turn()) {
            handle(state, command::Play{state.contest->match.view_after(state.index)
                                            ->read_move(typed_numbers(state.draft))});
        }
    } catch (const BadInput& error) {
        state.remark = {{error.what(), Role::odd}};
    }
}

void handle(State& state, command::Answer answer) {
    const std::optional<Question> question = state.question();
    if (!question) return;
    const std::optional<std::string> reason = question->objection(answer.value);
    mark_exercise(state, !reason);
    if (reason) {
        state.quiz.marks[state.index + 1] = Quiz::Mark::wrong_so_far;
        state.remark = say("[odd:Not quite.] {}", *reason);
        state.draft.clear();
        return;
    }
    const bool retried = state.quiz.marks.contains(state.index + 1);
    settle(state, retried ? Quiz::Mark::on_a_retry : Quiz::Mark::first_time,
           say("[even:✓ Right.]"));
}

void handle(State& state, command::Skip) {
    if (state.quiz.asking) settle(state, Quiz::Mark::skipped, {});
}

void handle(State& state, command::Retry) {
    if (state.practice && !state.contest) {
        handle(state, command::NextExercise{});
    } else if (state.contest) {
        start_match(state, state.contest->match.after(0), state.contest->lesson_index);
        ++state.seed;
    } else if (state.mode == Mode::predict) {
        handle(state, command::First{});
        begin_mode(state);
    }
}

void handle(State& state, command::Play play) {
    if (!state.contest || !state.contest->match.allows(state.index, play.move)) return;
    state.contest->match.play(state.index, play.move);
    state.contest->trace = match_trace(state.contest->match);
    arrive(state, state.index + 1);
}

void handle(State& state, command::SetOpponent set) {
    state.opponent = set.opponent;
    state.computer_first = set.computer_first;
    if (state.contest) handle(state, command::Retry{});
}

void handle(State& state, command::Hint) {
    if (!state.is_users_turn()) return;
    state.hint = std::min(state.hint + 1, last_hint);
    state.remark = hint_words(state.contest->match, state.index, state.hint);
}

void handle(State& state, command::ShowColumns show) { state.columns_shown = show.on; }

}  // namespace nimstep::playback::handlers
