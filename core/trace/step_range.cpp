#include "core/trace/step_range.hpp"

#include <string>
#include <vector>

#include <charconv>
#include "core/base/error.hpp"
#include "core/base/wording.hpp"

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

std::size_t read_step(std::string_view name, std::size_t count, const FindStep& find_id) {
    if (name == "last") return count - 1;
    if (name.find_first_not_of("-0123456789") != std::string_view::npos) return find_id(name);
    std::size_t number = 0;
    const char* const end = name.data() + name.size();
    if (std::from_chars(name.data(), end, number).ptr != end || number < 1 || number > count) {
        throw BadInput("there is no step {}; the steps run from 1 to {}", in_quotes(name), count);
    }
    return number - 1;
}

StepRange read_steps(std::string_view range, std::size_t count, const FindStep& find_id) {
    const auto dots = range.find("..");
    if (dots == std::string_view::npos) {
        const std::size_t index = read_step(range, count, find_id);
        return {index, index};
    }
    const std::string_view from = range.substr(0, dots);
    const std::string_view to = range.substr(dots + 2);
    const StepRange steps{from.empty() ? 0 : read_step(from, count, find_id),
                          to.empty() ? count - 1 : read_step(to, count, find_id)};
    if (steps.first > steps.last) {
        throw BadInput("the steps {} run backwards, from {} to {}; put the earlier one first",
                       in_quotes(range), steps.first + 1, steps.last + 1);
    }
    return steps;
}

}  // namespace nimstep::trace
