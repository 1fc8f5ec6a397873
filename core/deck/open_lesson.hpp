#pragma once

#include <memory>
#include <span>

#include "core/lessons/catalog.hpp"
#include "core/practice/tutor.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::deck {

/// A lesson on one position. Making one is the slow part, so it may be done on another thread;
/// afterwards it is immutable and cheap to copy.
class OpenLesson {
public:
    OpenLesson(const lessons::Lesson& lesson, games::SharedGame game);
    OpenLesson(const lessons::Lesson& lesson, Piles piles, std::span<const games::Rule> rules = {},
               const Progress& progress = {});

    /// The lesson on its own example.
    explicit OpenLesson(const lessons::Lesson& lesson);

    /// The same lesson and position, shown by another trace.
    OpenLesson(OpenLesson study, trace::Trace trace);

    const lessons::Lesson& lesson() const { return *lesson_; }
    const games::SharedGame& game() const { return game_; }
    const Piles& piles() const { return game_->piles(); }
    const trace::Trace& trace() const { return *trace_; }

private:
    const lessons::Lesson* lesson_;
    games::SharedGame game_;
    std::shared_ptr<const trace::Trace> trace_;
};

/// What "show me" opens: the lesson, on the exercise's own position.
OpenLesson lesson_on(const practice::Task& task);

}  // namespace nimstep::deck
