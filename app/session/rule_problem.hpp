#pragma once

#include <optional>
#include <string>

#include "core/games/rule_error.hpp"

namespace nimstep::session {

/// What is wrong with a rule that is being typed.
struct RuleProblem {
    std::string cause;
    std::optional<int> line;

    std::string sentence() const {
        return line ? fmt::format("Line {}: {}", *line, cause) : "Not yet: " + cause;
    }
};

inline RuleProblem problem_of(const std::exception& error) {
    const auto* const at_a_line = dynamic_cast<const games::RuleError*>(&error);
    return at_a_line ? RuleProblem{at_a_line->cause, at_a_line->line} : RuleProblem{error.what()};
}

}  // namespace nimstep::session
