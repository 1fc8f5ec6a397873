// Practice: one generated exercise after another, each a trace of two steps with a question
// between.

#include <utility>

#include "core/playback/handlers.hpp"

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
    CardPanel card{"Problems to try next"};
    for (const Problem& problem : problems_to_try()) {
        card.points.push_back(fmt::format("{}: after “{}”", problem.name,
                                          lessons::lesson_named(problem.lesson).title));
    }
    const Step step{.narration = say("You got [focus:{} of {}] right at the first try.",
                                     today.right, today.asked),
                    .panels = {card}};
    return {"Practice", {{"card", "", {still("card", step)}}}};
}

void put_on_stage(State& state, OpenLesson study, Mode mode) {
    state.contest.reset();
    state.deck.reset();
    state.scene = 0;
    state.on_script = false;
    state.autoplay = false;
    state.history = {};
    state.study = std::move(study);
    state.mode = mode;
    arrive(state, 0);
    begin_mode(state);
}

}  // namespace

void mark_exercise(State& state, bool right) {
    if (!state.in_exercise() || std::exchange(state.practice->marked, true)) return;
    state.practice->tutor.mark(*state.practice->task.drill, right);
}

void keep_exercise_fair(State& state) {
    if (!state.in_exercise() || state.practice->marked) return;
    state.quiz.asking = !state.at_end();
    if (state.at_end()) mark_exercise(state, false);
}

void handle(State& state, const command::StartPractice& start) {
    state.practice = Practice{.tutor = *start.tutor, .marked = true};
    handle(state, command::NextExercise{});
}

void handle(State& state, command::NextExercise) {
    if (!state.practice) return;
    mark_exercise(state, false);
    Practice& practice = *state.practice;
    practice.task = practice.tutor.next();
    practice.marked = false;
    practice.phase = Practice::Phase::exercise;
    put_on_stage(state, OpenLesson(lesson_on(practice.task), trace_of(practice.task)),
                 Mode::predict);
}

void handle(State& state, command::ShowMe) {
    if (!state.in_exercise()) return;
    mark_exercise(state, false);
    state.practice->phase = Practice::Phase::lesson;
    put_on_stage(state, lesson_on(state.practice->task), Mode::watch);
}

void handle(State& state, command::EndPractice) {
    if (!state.practice) return;
    const Tally today = state.practice->tutor.today();
    state.practice.reset();
    put_on_stage(state, OpenLesson(state.study, farewell(today)), Mode::watch);
}

}  // namespace nimstep::playback::handlers
