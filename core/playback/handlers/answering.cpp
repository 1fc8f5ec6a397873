// Answering questions, and going over those that were missed.

#include "core/base/wording.hpp"
#include "core/playback/answers.hpp"
#include "core/playback/handlers/handlers.hpp"

namespace nimstep::playback::handlers {
using namespace trace;

namespace {

/// The question on the stage is about the step after it.
void mark_question(State& state, Quiz::Mark mark) {
    std::get<Predicting>(state.activity).quiz.marks[state.index() + 1] = mark;
}

void settle(State& state, Quiz::Mark mark, Prose remark) {
    mark_question(state, mark);
    move_to(state, state.index() + 1);
    state.remark = std::move(remark);
}

/// What the answer that was given comes to, and then the reason that it is wrong.
std::string what_is_wrong(State& state, const Question& question, Count answer,
                          const std::string& reason) {
    const std::optional<std::string> cell = mark_first_wrong_cell(state);
    const std::string given = answer_text(answer, question);
    // The field goes back to what the work has come to, which is not what was wrong.
    const auto worked_out =
        state.hand.current() ? answer_in(*state.hand.current(), question) : std::nullopt;
    if (worked_out && worked_out != answer) return fmt::format("You typed {}. {}", given, reason);
    if (cell) return *cell;
    if (question.form != AnswerForm::bits) return reason;
    return fmt::format("{} is {}. {}", given, counted(answer, "stone"), reason);
}

void answer_poll(State& state, const Poll& poll, Count choice) {
    if (choice >= poll.choices.size()) return;
    if (choice == poll.right) move_to(state, state.index() + 1);
    state.remark = choice == poll.right
                       ? say("[focus:✓ Right.]")
                       : deck::objection_words(poll.choices[static_cast<std::size_t>(choice)]);
}

bool has_question_after(const State& state, std::size_t index) {
    return index < state.trace().size() - 1 && state.trace().at(index + 1).question;
}

}  // namespace

Count answer_given(State& state, const Question& question) {
    const std::optional<Workpiece> work = state.work();
    if (!state.draft().empty() || !work) return read_answer(state.draft(), question);
    const std::optional<Count> answer = answer_in(*work, question);
    if (state.hand.current() && answer) return *answer;
    // To leave it all as it is may be the answer, but is more likely a stray key.
    if ((answer || question.width > 0) && !question.objection(answer.value_or(0)))
        return answer.value_or(0);
    if (const auto advice = mark_first_wrong_cell(state)) throw BadInput("{}", *advice);
    if (const auto* const cells = std::get_if<WorkPanel>(state.hand.current())) {
        if (cells->answer_cells > 0) throw BadInput("Right so far. Go on to the last cell.");
        state.hand.cursor.reset();
        throw BadInput("Right so far. Now give the answer.");
    }
    throw BadInput("Work it out on the stage, or type an answer first");
}

void handle(State& state, command::Answer answer) {
    if (const std::optional<Poll> poll = state.open_poll())
        return answer_poll(state, *poll, answer.value);
    const std::optional<Question> question = state.question();
    if (!question) return;
    const std::optional<std::string> reason = question->objection(answer.value);
    mark_exercise(state, !reason);
    if (reason) {
        mark_question(state, Quiz::Mark::wrong_so_far);
        std::get<Predicting>(state.activity)
            .quiz.misses.try_emplace(state.index() + 1, answer.value);
        state.remark =
            say("[focus:Not quite.] {}", what_is_wrong(state, *question, answer.value, *reason));
        handle(state, command::Type{});
        return;
    }
    const bool retried = state.predicting()->quiz.marks.contains(state.index() + 1);
    settle(state, retried ? Quiz::Mark::on_a_retry : Quiz::Mark::first_time,
           say("[focus:✓ Right.]"));
}

void handle(State& state, command::Skip) {
    const bool is_scored = state.is_on_its_own() && !state.is_asking_the_room();
    if (state.is_asking())
        settle(state, Quiz::Mark::skipped, is_scored ? say("Skipped.") : Prose());
}

void handle(State& state, command::Review) {
    if (state.mode() != deck::Mode::predict || state.practice() ||
        state.predicting()->quiz.marks.empty())
        return;
    handle(state, command::Last{});
    Quiz& quiz = std::get<Predicting>(state.activity).quiz;
    quiz.reviewing = quiz.reviewed = true;
}

void handle(State& state, command::AskAgain again) {
    if (state.mode() != deck::Mode::predict || !has_question_after(state, again.index)) return;
    handle(state, command::GoTo{again.index});
    Quiz& quiz = std::get<Predicting>(state.activity).quiz;
    quiz.asking = quiz.asked_again = true;
}

void handle(State& state, command::AskTheRoom ask) {
    const bool is_watching = state.mode() == deck::Mode::watch && !state.is_editing();
    if (!is_watching || state.in_exercise() || !has_question_after(state, ask.index)) return;
    handle(state, command::GoTo{ask.index});
    state.activity = Predicting{.quiz = {.asking = true}, .once = true};
}

}  // namespace nimstep::playback::handlers
