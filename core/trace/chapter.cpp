#include "core/trace/chapter.hpp"

#include <algorithm>
#include <charconv>

namespace nimstep::trace {

std::string Passage::id_at(std::size_t index) const {
    const std::string& name = kinds[index % kinds.size()].name;
    return loop.empty() ? name : fmt::format("{}/{}/{}", loop, index / kinds.size(), name);
}

Step Passage::at(std::size_t index, Place place) const {
    const StepKind& kind = kinds[index % kinds.size()];
    Step step = kind.build(index / kinds.size());
    step.new_example = new_example && index == 0;
    step.place = std::move(place);
    step.place.id = id_at(index);
    step.place.line = kind.line;
    step.place.round = index / kinds.size();
    return step;
}

std::optional<std::size_t> Passage::find(std::string_view id) const {
    std::size_t round = 0;
    if (!loop.empty() && id.size() > loop.size()) {
        // Text that is no number leaves round 0, whose ids then fail to match.
        const std::string_view rest = id.substr(loop.size() + 1);
        std::from_chars(rest.data(), rest.data() + rest.size(), round);
    }
    if (round >= rounds) return std::nullopt;
    for (std::size_t index = round * kinds.size(); index < (round + 1) * kinds.size(); ++index) {
        if (id_at(index) == id) return index;
    }
    return std::nullopt;
}

std::optional<std::size_t> Passage::next_on_line(std::string_view line, std::size_t from) const {
    // One round's worth of steps meets every kind.
    for (std::size_t index = from; index < std::min(size(), from + kinds.size()); ++index) {
        if (kinds[index % kinds.size()].line == line) return index;
    }
    return std::nullopt;
}

}  // namespace nimstep::trace
