#include "core/deck/open_lesson.hpp"

#include <utility>

#include "core/games/grundy/rule_text.hpp"
#include "core/practice/tutor.hpp"

namespace nimstep {

Study::Study(const Lesson& lesson, Game game)
    : lesson_(&lesson),
      game_(std::make_shared<const Game>(std::move(game))),
      trace_(std::make_shared<const Trace>(lesson.trace(*game_))) {}

Study::Study(const Lesson& lesson, Piles piles, std::span<const Rule> rules,
             const Progress& progress)
    : Study(lesson, lesson.game(std::move(piles), rules, progress)) {}

Study::Study(const Lesson& lesson) : Study(lesson, Piles(lesson.example)) {}

Study::Study(Study study, Trace trace) : Study(std::move(study)) {
    trace_ = std::make_shared<const Trace>(std::move(trace));
}

Study lesson_on(const Task& task) {
    return {lesson_named(task.drill->shown_by), Piles(task.exercise.position),
            read_rules(task.exercise.rules)};
}

}  // namespace nimstep
