#pragma once

#include <optional>
#include <string>

#include "app/session/files/user_files.hpp"

namespace nimstep::session {

/// Keeps how far each lesson has come. It writes once the user pauses, and not at every step.
class LessonTracker {
public:
    /// The files must outlive it.
    explicit LessonTracker(UserFiles& files) : files_(&files) {}
    LessonTracker(const LessonTracker&) = delete;
    LessonTracker& operator=(const LessonTracker&) = delete;
    ~LessonTracker() { save(); }

    void follow(const playback::State& state, Time now);

    /// When `follow` will next have something to write.
    std::optional<Time> next_change() const { return due_; }

    void save();

private:
    UserFiles* files_;
    std::string lesson_;
    storage::LessonProgress progress_;  ///< In that lesson, since it was opened.
    std::optional<Time> due_;
};

}  // namespace nimstep::session
