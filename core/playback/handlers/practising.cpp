// Practice: one generated exercise after another, each a trace of two steps with a question
// between.

#include <utility>

#include "core/games/grundy/rule_text.hpp"
#include "core/playback/handlers/handlers.hpp"

namespace nimstep::playback::handlers {
using namespace deck;
using namespace practice;
using namespace trace;
namespace {

Trace trace_of(const Task& task) {
    const Exercise& exercise = task.exercise;
    const Step posed{.narration = exercise.question.ask, .panels = exercise.posed};
    const Step solved{
        .narration = {{exercise.answer}}, .panels = exercise.solved, .question = exercise.question};
    return {std::string(task.drill->title),
            {{"exercise",
              fmt::format("Level {}", task.drill->level),
              {still("exercise", posed), still("answer", solved)}}}};
}

Trace farewell(const Tally& today) {
    CardPanel card{say("Problems to try next")};
    for (const Problem& problem : problems_to_try()) {
        card.points.push_back(
            say("{}: after “{}”", problem.name, lessons::lesson_named(problem.lesson).title));
    }
    const Step step{.narration = say("You got [focus:{} of {}] right at the first try.",
                                     today.right, today.asked),
                    .panels = {card}};
    return {"Practice", {{"card", "", {still("card", step)}}}};
}

/// What "show me" opens: the lesson, on the exercise's own position.
OpenLesson lesson_on(const Task& task) {
    return {lessons::lesson_named(task.drill->shown_by), Piles(task.exercise.position),
            games::read_rules(task.exercise.rules)};
}

void start_afresh(State& state, Source source, Mode mode, std::size_t step = 0) {
    state.autoplay = false;
    state.history = {};
    put_on_stage(state, std::move(source), mode, step);
}

void set_exercise(State& state, Tutor tutor) {
    const Task task = tutor.next();
    const OpenLesson shown =
        lesson_on(task).with_trace(std::make_shared<const Trace>(trace_of(task)));
    start_afresh(state, PracticeRun{std::move(tutor), task, shown}, Mode::predict);
}

}  // namespace

void mark_exercise(State& state, bool right) {
    auto* const run = std::get_if<PracticeRun>(&state.source);
    if (!run || run->phase != PracticeRun::Phase::first_try) return;
    run->phase = PracticeRun::Phase::marked;
    run->tutor.mark(*run->task.drill, right);
}

void handle(State& state, const command::StartPractice& start) {
    set_exercise(state, *start.tutor);
}

void handle(State& state, command::NextExercise) {
    if (!state.practice()) return;
    mark_exercise(state, false);
    set_exercise(state, state.practice()->tutor);
}

void handle(State& state, command::ShowMe) {
    if (!state.in_exercise()) return;
    mark_exercise(state, false);
    const PracticeRun& run = *state.practice();
    const OpenLesson lesson = lesson_on(run.task);
    start_afresh(state, PracticeRun{run.tutor, run.task, lesson, PracticeRun::Phase::lesson},
                 Mode::watch, find_step(lesson.trace(), run.task.exercise.step));
}

void handle(State& state, command::EndPractice) {
    if (!state.practice()) return;
    const auto card = std::make_shared<const Trace>(farewell(state.practice()->tutor.today()));
    start_afresh(state, state.open_lesson().with_trace(card), Mode::watch);
}

}  // namespace nimstep::playback::handlers
