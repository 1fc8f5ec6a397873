#pragma once

#include <cstddef>
#include <string_view>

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

}  // namespace nimstep::trace
