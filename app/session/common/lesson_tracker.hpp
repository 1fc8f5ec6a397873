#pragma once

#include <optional>
#include <string>

#include "app/session/common/user_records.hpp"

namespace nimstep::session {

/// Keeps how far each lesson has come. It writes once the user pauses, and not at every step.
class LessonTracker {
public:
    /// The records must outlive it.
    explicit LessonTracker(UserRecords& records) : records_(&records) {}
    LessonTracker(const LessonTracker&) = delete;
    LessonTracker& operator=(const LessonTracker&) = delete;
    ~LessonTracker() { save(); }

    void follow(const playback::State& state, Time now);

    /// When `follow` will next have something to write.
    std::optional<Time> next_change() const { return due_; }

    void save();

private:
    UserRecords* records_;
    std::string lesson_;
    storage::LessonProgress progress_;  ///< In that lesson, since it was opened.
    std::optional<Time> due_;
};

}  // namespace nimstep::session
