#pragma once

#include <memory>

#include "core/lessons/catalog.hpp"

namespace nimstep::deck {

using SharedTrace = std::shared_ptr<const trace::Trace>;

/// A lesson on one position. Making one is the slow part, so it may be done on another thread;
/// afterwards it is immutable and cheap to copy.
class OpenLesson {
public:
    /// The walkthrough on its example, which the program opens with.
    OpenLesson();

    /// The lesson on its own example.
    explicit OpenLesson(const lessons::Lesson& lesson);

    OpenLesson(const lessons::Lesson& lesson, games::SharedGame game);
    OpenLesson(const lessons::Lesson& lesson, Piles piles, std::span<const games::Rule> rules = {},
               const games::TableMaker& tables = {});

    /// The same lesson and position, shown by another trace.
    OpenLesson with_trace(SharedTrace trace) const;

    const lessons::Lesson& lesson() const { return *lesson_; }
    const games::SharedGame& game() const { return game_; }
    const Piles& piles() const { return game_->piles(); }
    const trace::Trace& trace() const { return *trace_; }
    const SharedTrace& shared_trace() const { return trace_; }

    /// Whether the two are copies of one.
    bool operator==(const OpenLesson&) const = default;

private:
    const lessons::Lesson* lesson_;
    games::SharedGame game_;
    SharedTrace trace_;
};

}  // namespace nimstep::deck
