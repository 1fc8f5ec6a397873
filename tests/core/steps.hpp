#pragma once

#include <string_view>

#include "core/trace/trace.hpp"

namespace nimstep::test {

inline trace::Step step_of(const trace::Trace& trace, std::string_view id) {
    return trace.at(trace.find(id).value());
}

}  // namespace nimstep::test
