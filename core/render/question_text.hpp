#pragma once

#include <string>
#include <string_view>

#include "core/trace/question.hpp"

// A question in words alone, for where the stage does not draw it.
namespace nimstep::render {

/// What is asked, and any choices, numbered from 1.
std::string question_text(const trace::Question& question);

/// The label of a field for the answer.
std::string_view how_to_type(const trace::Question& question);

}  // namespace nimstep::render
