#include "core/trace/step.hpp"

#include <algorithm>
#include <utility>

namespace nimstep::trace {

std::optional<std::string> Question::objection(Count answer) const {
    if (std::ranges::find(accepted, answer) != accepted.end()) return std::nullopt;
    const auto mistake = std::ranges::find(mistakes, answer, &Mistake::answer);
    return mistake == mistakes.end() ? otherwise : mistake->reason;
}

Question either(Prose ask, std::string first, std::string second, bool first_is_right,
                std::string reason) {
    return {.ask = std::move(ask),
            .form = AnswerForm::choice,
            .choices = {std::move(first), std::move(second)},
            .accepted = {first_is_right ? 0U : 1U},
            .otherwise = std::move(reason)};
}

std::string Offer::sentence() const {
    return fmt::format("Next, try {}: {}", spelled(position), reason);
}

std::optional<std::size_t> Step::line_number(Language language) const {
    const auto* const code = panel<CodePanel>();
    return code ? code->listings->in(language).line_number(place.line) : std::nullopt;
}

}  // namespace nimstep::trace
