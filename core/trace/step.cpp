#include "core/trace/step.hpp"

#include "core/base/wording.hpp"

namespace nimstep::trace {

std::string Offer::sentence() const {
    return fmt::format("Next, try {}: {}", spelled(position), reason);
}

std::optional<std::size_t> Step::line_number(Language language) const {
    const auto* const code = panel<CodePanel>();
    return code ? code->listings->in(language).line_number(place.line) : std::nullopt;
}

}  // namespace nimstep::trace
