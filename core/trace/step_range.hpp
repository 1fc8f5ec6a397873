#pragma once

#include <cstddef>
#include <string_view>

#include <functional>
#include "core/trace/trace.hpp"

namespace nimstep::trace {

/// Indices of steps, with both ends included.
struct StepRange {
    std::size_t first = 0;
    std::size_t last = 0;

    std::size_t size() const { return last - first + 1; }
    bool contains(std::size_t index) const { return first <= index && index <= last; }
    bool operator==(const StepRange&) const = default;
};

inline StepRange all_steps(const Trace& trace) { return {0, trace.size() - 1}; }

/// The index of a step named by its number (from 1), its id, or "last".
std::size_t find_step(const Trace& trace, std::string_view name);

/// "A..B", or one step. An end that is left out is the trace's own.
StepRange find_steps(const Trace& trace, std::string_view range);

// How a user names steps, of a trace or of a deck. Each function throws BadInput.

using FindStep = std::function<std::size_t(std::string_view name)>;

/// One of `count` steps, by its number (from 1) or "last". Any other name goes to `find_id`.
std::size_t read_step(std::string_view name, std::size_t count, const FindStep& find_id);

/// "A..B", or one step. An end that is left out is the first step, or the last.
StepRange read_steps(std::string_view range, std::size_t count, const FindStep& find_id);

}  // namespace nimstep::trace
