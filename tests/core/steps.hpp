#pragma once

#include <string_view>

#include "core/trace/trace.hpp"

namespace nimstep::test {

inline trace::Step step_of(const trace::Trace& trace, std::string_view id) {
    return trace.at(trace.find(id).value());
}

inline bool says(const trace::Trace& trace, std::string_view id, std::string_view words) {
    return trace::plain_text(step_of(trace, id).narration).find(words) != std::string::npos;
}

}  // namespace nimstep::test
