#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/games/random.hpp"
#include "core/trace/step.hpp"

namespace nimstep::practice {

struct Exercise {
    trace::Question question;  ///< What it asks is whole in itself, but for `given` and `code`.
    std::string given;   ///< What the picture shows, for paper; empty if the question says it all.
    std::string code;    ///< The listing that it is about, if any.
    std::string answer;  ///< The answer and its reason, on one line.
    std::vector<trace::Panel> posed;
    std::vector<trace::Panel> solved;

    // What "show me" opens, in the lesson of the exercise's topic.
    Position position;
    std::vector<std::string> rules;
};

/// A kind of exercise, and the way to make up another.
struct Drill {
    std::string_view id;  ///< Saved progress goes by this, so it never changes.
    int level = 1;
    std::string_view topic;     ///< The lesson that teaches it.
    std::string_view shown_by;  ///< The lesson that "show me" opens.
    std::string_view title;
    Exercise (*make)(games::Random& random);
};

inline constexpr int highest_level = 7;

/// From the easiest to the hardest.
std::span<const Drill> drills();

/// Public problems to try next, each with the lesson that prepares for it.
struct Problem {
    std::string_view name;
    std::string_view lesson;
};

std::span<const Problem> problems_to_try();

}  // namespace nimstep::practice
