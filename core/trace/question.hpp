#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

/// Every answer is a number, and can be typed. The form says how else it can be given.
enum class AnswerForm {
    number,
    bits,    ///< By setting bits.
    choice,  ///< The index of one of the choices.
    pile,    ///< A pile's index, by a click on it.
    column,  ///< What a binary column is worth, by a click on it.
};

struct Mistake {
    Count answer = 0;
    std::string reason;

    bool operator==(const Mistake&) const = default;
};

/// What Predict asks before a step. It is shown over the picture of the step before, which must
/// therefore hold what is needed to answer, and not the answer. Each text is one line.
struct Question {
    Prose ask;
    AnswerForm form = AnswerForm::number;
    std::vector<std::string> choices;
    int width = 0;  ///< How many bits there are to set.
    std::vector<Count> accepted;
    std::vector<Mistake> mistakes;  ///< The first that fits is used. An accepted answer fits none.
    std::string otherwise;          ///< The reason for any other wrong answer.

    /// None if the answer is right.
    std::optional<std::string> objection(Count answer) const;

    bool operator==(const Question&) const = default;
};

/// A question with two choices.
Question either(Prose ask, std::string first, std::string second, bool first_is_right,
                std::string reason);

}  // namespace nimstep::trace
