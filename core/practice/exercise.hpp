#pragma once

#include <array>
#include <optional>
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

    std::optional<trace::WorkPanel> work;  ///< What there is to fill in, for paper.

    /// Two with the same subject would answer each other. If empty, it is the position and rules.
    std::string subject;

    // What "show me" opens, in the lesson of the exercise's topic.
    Position position;
    std::vector<std::string> rules;
    std::string step;  ///< The id of the one that answers it.
};

/// A kind of exercise, and the way to make up another.
struct Drill {
    std::string_view id;  ///< Saved progress goes by this, so it never changes.
    int level = 1;
    std::array<std::string_view, 2> topics;  ///< The lessons that teach it: one, or two.
    std::string_view shown_by;               ///< The lesson that "show me" opens.
    std::string_view title;
    Exercise (*make)(games::Random& random);
};

inline constexpr int highest_level = 8;
/// A sheet that names no topic or level stops here, so that its seed keeps giving the same sheet.
inline constexpr int highest_level_by_default = 7;
/// One of each drill up to that level.
inline constexpr std::size_t default_exercises = 15;

/// From the easiest to the hardest.
std::span<const Drill> drills();

/// Public problems to try next, each with the lesson that prepares for it.
struct Problem {
    std::string_view name;
    std::string_view lesson;
};

std::span<const Problem> problems_to_try();

}  // namespace nimstep::practice
