#include "core/trace/step.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/base/overloaded.hpp"

namespace nimstep::trace {

std::optional<std::string> Question::objection(Count answer) const {
    if (std::ranges::find(accepted, answer) != accepted.end()) return std::nullopt;
    const auto mistake = std::ranges::find(mistakes, answer, &Mistake::answer);
    return mistake == mistakes.end() ? otherwise : mistake->reason;
}

std::size_t Question::places() const {
    const Overloaded count{
        [](const PilesPanel& stones) { return stones.before + stones.piles.size() + stones.after; },
        [](const BoardPanel& board) { return board.before + board.numbers.size() + board.after; },
        [](const GamesPanel& games) { return games.lanes.size() + games.folded; },
        [](const BundlesPanel& bundles) {
            const bool folds =
                std::ranges::any_of(bundles.rows, [](const BundleRow& row) { return !row.pile; });
            return folds ? 0 : bundles.rows.size();
        },
        [](const auto& /*other*/) { return std::size_t{0}; }};
    std::size_t most = 0;
    for (const Panel& panel : picture) most = std::max(most, std::visit(count, panel));
    return most;
}

bool Question::is_over_a_board() const {
    return std::ranges::any_of(
        picture, [](const Panel& panel) { return std::holds_alternative<BoardPanel>(panel); });
}

Question either(Prose ask, std::string first, std::string second, bool first_is_right,
                std::string reason) {
    return {.ask = std::move(ask),
            .form = AnswerForm::choice,
            .choices = {std::move(first), std::move(second)},
            .accepted = {first_is_right ? 0U : 1U},
            .otherwise = std::move(reason)};
}

Question Poll::as_question(Prose ask, std::vector<Panel> picture) const {
    Question question{.ask = std::move(ask),
                      .form = AnswerForm::choice,
                      .accepted = {right},
                      .picture = std::move(picture)};
    for (const auto& [text, reason] : choices) {
        if (question.choices.size() != right)
            question.mistakes.push_back({question.choices.size(), reason});
        question.choices.push_back(text);
    }
    return question;
}

std::string Offer::sentence() const {
    return fmt::format("Next, try {}: {}", with_commas(position), reason);
}

float Step::haste() const {
    constexpr std::size_t slow_rounds = 3;
    if (place.round < slow_rounds) return 1;
    return std::max(0.5F, 0.75F - 0.08F * static_cast<float>(place.round - slow_rounds));
}

Time Step::motion_length() const {
    constexpr float longest = 7;
    float seconds = lead_in;
    for (const Beat& beat : beats) seconds += seconds_of(beat) * beat.stretch;
    using Tenths = std::chrono::duration<int, std::deci>;
    return std::chrono::round<Tenths>(
        std::chrono::duration<float>(std::min(seconds, longest) * haste()));
}

std::optional<std::size_t> Step::line_number(Language language) const {
    const auto* const code = panel<CodePanel>();
    return code ? code->listings->in(language).line_number(place.line) : std::nullopt;
}

}  // namespace nimstep::trace
