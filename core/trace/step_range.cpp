#include "core/trace/step_range.hpp"

#include <functional>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/trace/step_names.hpp"

namespace nimstep::trace {
namespace {

std::size_t find_id(const Trace& trace, std::string_view id) {
    if (const auto index = trace.find(id)) return *index;
    std::vector<std::string> names = trace.sample_ids();
    names.emplace_back("last");
    throw BadInput("{}", unknown_name("step", id, names));
}

}  // namespace

std::size_t find_step(const Trace& trace, std::string_view name) {
    return read_step(name, trace.size(), std::bind_front(find_id, std::cref(trace)));
}

StepRange find_steps(const Trace& trace, std::string_view range) {
    return read_steps(range, trace.size(), std::bind_front(find_id, std::cref(trace)));
}

}  // namespace nimstep::trace
