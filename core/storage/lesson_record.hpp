#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/deck/deck.hpp"

// How far the user has come in each lesson.
namespace nimstep::storage {

inline constexpr int lesson_record_format = 1;

/// Where a lesson was left.
struct Stop {
    Position position;
    std::vector<std::string> rules;
    std::string step;  ///< Its id.
    Count number = 0;  ///< From 1. It and the next are for showing, without building the lesson.
    Count steps = 0;
    deck::Mode mode = deck::Mode::watch;

    bool operator==(const Stop&) const = default;
};

struct LessonProgress {
    bool finished = false;
    bool won = false;  ///< A match against the computer.
    Count asked = 0;   ///< In the best quiz.
    Count right = 0;
    std::optional<Stop> stop;

    /// Nothing that has been achieved is lost.
    void add(const LessonProgress& later);

    bool operator==(const LessonProgress&) const = default;
};

struct LessonRecord {
    std::map<std::string, LessonProgress, std::less<>> lessons;  ///< Unknown names are kept.
    std::string last;                                            ///< The one that was left last.

    bool operator==(const LessonRecord&) const = default;
};

/// Throws BadInput, with the file and the line, for one that is damaged or of a newer format.
LessonRecord read_lesson_record(std::string_view text, std::string file_name);
std::string lesson_record_text(const LessonRecord& record);

}  // namespace nimstep::storage
