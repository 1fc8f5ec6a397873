#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "core/trace/step_range.hpp"

// How a user names steps, of a trace or of a deck. Each function throws BadInput.
namespace nimstep::trace {

using FindStep = std::function<std::size_t(std::string_view name)>;

/// One of `count` steps, by its number (from 1) or "last". Any other name goes to `find_id`.
std::size_t read_step(std::string_view name, std::size_t count, const FindStep& find_id);

/// "A..B", or one step. An end that is left out is the first step, or the last.
StepRange read_steps(std::string_view range, std::size_t count, const FindStep& find_id);

}  // namespace nimstep::trace
