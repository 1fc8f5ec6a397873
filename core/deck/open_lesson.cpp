#include "core/deck/open_lesson.hpp"

#include <utility>

namespace nimstep::deck {

namespace {

const OpenLesson& walkthrough() {
    static const OpenLesson built_once(lessons::lesson_named("nim"));
    return built_once;
}

}  // namespace

OpenLesson::OpenLesson(const lessons::Lesson& lesson, games::SharedGame game)
    : lesson_(&lesson),
      game_(std::move(game)),
      trace_(std::make_shared<const trace::Trace>(lesson.trace(*game_))) {}

OpenLesson::OpenLesson(const lessons::Lesson& lesson, Piles piles,
                       std::span<const games::Rule> rules, const games::TableMaker& tables)
    : OpenLesson(lesson, lesson.game(std::move(piles), rules, tables)) {}

OpenLesson::OpenLesson(const lessons::Lesson& lesson) : OpenLesson(lesson, Piles(lesson.example)) {}

OpenLesson::OpenLesson() : OpenLesson(walkthrough()) {}

OpenLesson OpenLesson::with_trace(SharedTrace trace) const {
    OpenLesson shown = *this;
    shown.trace_ = std::move(trace);
    return shown;
}

}  // namespace nimstep::deck
