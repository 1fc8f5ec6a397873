#pragma once

#include <memory>
#include <span>

#include "core/lessons/catalog.hpp"
#include "core/trace/trace.hpp"

namespace nimstep {

/// A lesson on one position. Making one is the slow part, so it may be done on another thread;
/// afterwards it is immutable and cheap to copy.
class OpenLesson {
public:
    OpenLesson(const Lesson& lesson, Game game);
    OpenLesson(const Lesson& lesson, Piles piles, std::span<const Rule> rules = {},
               const Progress& progress = {});

    /// The lesson on its own example.
    explicit OpenLesson(const Lesson& lesson);

    /// The same lesson and position, shown by another trace.
    OpenLesson(OpenLesson study, Trace trace);

    const Lesson& lesson() const { return *lesson_; }
    const Game& game() const { return *game_; }
    const Piles& piles() const { return piles_of(*game_); }
    const Trace& trace() const { return *trace_; }

private:
    const Lesson* lesson_;
    std::shared_ptr<const Game> game_;
    std::shared_ptr<const Trace> trace_;
};

struct Task;

/// What "show me" opens: the lesson, on the exercise's own position.
OpenLesson lesson_on(const Task& task);

}  // namespace nimstep
