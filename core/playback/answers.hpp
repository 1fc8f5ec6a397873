#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/trace/step.hpp"

// Answers as people write them. core/render/page/answers.js reads the same, by the same cases.
namespace nimstep::playback {

/// What the text means as an answer to that question. Choices count from 1, and whatever the
/// picture has a label for may be given by it. Throws BadInput, which is no wrong answer, for text
/// that is not of the form asked for.
Count read_answer(std::string_view text, const trace::Question& question);

/// The answer that a click there gives, if any.
std::optional<Count> answer_at(const trace::Part& part, const trace::Question& question);

/// An answer as it would be said: "0110", "pile 2", "the 4s".
std::string answer_text(Count answer, const trace::Question& question);

}  // namespace nimstep::playback
