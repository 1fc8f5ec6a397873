#include "core/deck/open_lesson.hpp"

#include <utility>

#include "core/games/grundy/rule_text.hpp"
#include "core/practice/tutor.hpp"

namespace nimstep::deck {

OpenLesson::OpenLesson(const lessons::Lesson& lesson, games::SharedGame game)
    : lesson_(&lesson),
      game_(std::move(game)),
      trace_(std::make_shared<const trace::Trace>(lesson.trace(*game_))) {}

OpenLesson::OpenLesson(const lessons::Lesson& lesson, Piles piles,
                       std::span<const games::Rule> rules, const Progress& progress)
    : OpenLesson(lesson, lesson.game(std::move(piles), rules, progress)) {}

OpenLesson::OpenLesson(const lessons::Lesson& lesson) : OpenLesson(lesson, Piles(lesson.example)) {}

OpenLesson::OpenLesson(OpenLesson study, trace::Trace trace) : OpenLesson(std::move(study)) {
    trace_ = std::make_shared<const trace::Trace>(std::move(trace));
}

OpenLesson lesson_on(const practice::Task& task) {
    return {lessons::lesson_named(task.drill->shown_by), Piles(task.exercise.position),
            games::read_rules(task.exercise.rules)};
}

}  // namespace nimstep::deck
