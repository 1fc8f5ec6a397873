#include "core/deck/open_lesson.hpp"

#include <utility>

#include "core/games/grundy/rule_text.hpp"
#include "core/practice/tutor.hpp"

namespace nimstep {

OpenLesson::OpenLesson(const Lesson& lesson, Game game)
    : lesson_(&lesson),
      game_(std::make_shared<const Game>(std::move(game))),
      trace_(std::make_shared<const Trace>(lesson.trace(*game_))) {}

OpenLesson::OpenLesson(const Lesson& lesson, Piles piles, std::span<const Rule> rules,
                       const Progress& progress)
    : OpenLesson(lesson, lesson.game(std::move(piles), rules, progress)) {}

OpenLesson::OpenLesson(const Lesson& lesson) : OpenLesson(lesson, Piles(lesson.example)) {}

OpenLesson::OpenLesson(OpenLesson study, Trace trace) : OpenLesson(std::move(study)) {
    trace_ = std::make_shared<const Trace>(std::move(trace));
}

OpenLesson lesson_on(const Task& task) {
    return {lesson_named(task.drill->shown_by), Piles(task.exercise.position),
            read_rules(task.exercise.rules)};
}

}  // namespace nimstep
