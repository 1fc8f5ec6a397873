#include <algorithm>

#include "core/lessons/shared/bundling.hpp"
#include "core/match/match_trace.hpp"
#include "core/playback/answers.hpp"
#include "core/playback/handlers.hpp"

// Answering questions, and playing matches.

namespace nimstep::playback::handlers {
using namespace deck;
using namespace match;
using namespace trace;
namespace {

/// Room for a pile's index and a 64-bit number.
constexpr std::size_t longest_draft = 40;

Playing playing_of(const Match& match, bool helped) {
    return {.match = match,
            .trace = std::make_shared<const Trace>(match_trace(match)),
            .helped = helped};
}

void start_match(State& state, games::SharedGame start) {
    state.activity =
        playing_of(Match(std::move(start), state.lesson().kind.view, state.prefs.players),
                   state.prefs.columns_shown);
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

/// With nothing typed, the work gives the answer. Work that gives none yet is checked, for free.
Count answer_given(State& state, const Question& question) {
    const std::optional<Workpiece> work = state.work();
    if (!state.draft().empty() || !work) return read_answer(state.draft(), question);
    const std::optional<Count> answer = answer_in(*work, question);
    if (state.hand.current() && answer) return *answer;
    // To leave it all as it is may be the answer, but is more likely a stray key.
    if ((answer || question.width > 0) && !question.objection(answer.value_or(0)))
        return answer.value_or(0);
    if (const auto advice = mark_first_wrong_cell(state)) throw BadInput("{}", *advice);
    if (std::get_if<WorkPanel>(state.hand.current()))
        throw BadInput("Right so far. Now give the answer.");
    throw BadInput("Work it out on the stage, or type an answer first");
}

games::Move move_given(const State& state) {
    if (const auto move = state.move_in_hand(); move && state.draft().empty()) return *move;
    return state.playing()
        ->match.view_after(state.index())
        ->read_move(typed_numbers(state.draft()));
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
    // A lesson ends with its winning move made, which would leave the user a lost position.
    const bool is_spent = state.game()->is_over() || (state.at_end() && state.is_on_its_own());
    if (set.mode == Mode::play && is_spent) move_to(state, 0);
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

void handle(State& state, command::Answer answer) {
    const std::optional<Question> question = state.question();
    if (!question) return;
    const std::optional<std::string> reason = question->objection(answer.value);
    mark_exercise(state, !reason);
    if (reason) {
        mark_question(state, Quiz::Mark::wrong_so_far);
        std::get<Predicting>(state.activity)
            .quiz.misses.try_emplace(state.index() + 1, answer.value);
        // The field goes back to what the work has come to, which is not what was wrong.
        const std::string typed =
            state.hand.current() && !state.draft().empty()
                ? fmt::format("You typed {}. ", answer_text(answer.value, *question))
                : "";
        handle(state, command::Type{});
        state.remark =
            say("[focus:Not quite.] {}{}", typed, mark_first_wrong_cell(state).value_or(*reason));
        return;
    }
    const bool retried = state.predicting()->quiz.marks.contains(state.index() + 1);
    settle(state, retried ? Quiz::Mark::on_a_retry : Quiz::Mark::first_time,
           say("[focus:✓ Right.]"));
}

void handle(State& state, command::Skip) {
    if (state.is_asking())
        settle(state, Quiz::Mark::skipped, state.is_on_its_own() ? say("Skipped.") : Prose());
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
    state.activity = playing_of(longer, state.playing()->helped);
    move_to(state, moves + 1);
}

void handle(State& state, command::SetOpponent set) {
    state.prefs.players = {set.opponent, set.computer_first};
    if (state.playing()) handle(state, command::Retry{});
}

void handle(State& state, command::Hint) {
    if (!state.is_users_turn()) return;
    auto& playing = std::get<Playing>(state.activity);
    playing.helped = true;
    if (state.move_in_hand()) {
        state.remark = lessons::next_in_the_move(std::get<BundlesPanel>(*state.hand.current()));
        return;
    }
    playing.hint = std::min(playing.hint + 1, last_hint);
    state.hand = {};
    state.remark = hint_words(playing.match, playing.moves, playing.hint);
}

void handle(State& state, command::ShowColumns show) {
    state.prefs.columns_shown = show.on;
    if (auto* const playing = std::get_if<Playing>(&state.activity)) {
        playing->helped |= show.on && !playing->match.is_over_after(playing->match.length());
        state.hand = {};
    }
}

void handle(State& state, command::Review) {
    if (!state.predicting() || state.practice() || state.predicting()->quiz.marks.empty()) return;
    handle(state, command::Last{});
    Quiz& quiz = std::get<Predicting>(state.activity).quiz;
    quiz.reviewing = quiz.reviewed = true;
}

void handle(State& state, command::AskAgain again) {
    const Trace& trace = state.trace();
    if (!state.predicting() || again.index >= trace.size() - 1 ||
        !trace.at(again.index + 1).question)
        return;
    handle(state, command::GoTo{again.index});
    Quiz& quiz = std::get<Predicting>(state.activity).quiz;
    quiz.asking = quiz.asked_again = true;
}

}  // namespace nimstep::playback::handlers
