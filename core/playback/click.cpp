#include "core/playback/click.hpp"

#include "core/base/wording.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/match/match_trace.hpp"
#include "core/playback/picture.hpp"

namespace nimstep::playback {

using namespace scene;

namespace {

using Found = std::optional<ClickResult>;

Found meaning(std::monostate, const State&) { return std::nullopt; }

Found meaning(const subject::CodeLine& line, const State& state) {
    const auto index = state.trace().next_on_line(line.tag, state.index);
    return index ? Found({command::GoTo{*index}, "Run to this line"}) : std::nullopt;
}

Found meaning(subject::Offer, const State& state) {
    const trace::Offer offer = state.step().offer.value();
    const std::vector<games::Rule> rules = games::read_rules(offer.rules);
    return ClickResult{
        command::Open{deck::OpenLesson(state.study.lesson(), Piles(offer.position), rules)}};
}

Found meaning(subject::Button button, const State& state) {
    using Action = subject::Button::Action;
    switch (button.action) {
        case Action::choose: return ClickResult{command::Answer{button.value}};
        case Action::toggle_bit: {
            const Count number = drafted_number(state) ^ weight(static_cast<int>(button.value));
            return ClickResult{command::Type{std::to_string(number)}};
        }
        case Action::submit: return ClickResult{command::Submit{}};
        case Action::skip: return ClickResult{command::Skip{}};
        case Action::retry: return ClickResult{command::Retry{}, "Start again"};
        case Action::hint: return ClickResult{command::Hint{}};
        case Action::columns: return ClickResult{command::ShowColumns{!state.columns_shown}};
        case Action::show_me: return ClickResult{command::ShowMe{}};
        case Action::next_exercise: return ClickResult{command::NextExercise{}};
        case Action::end_practice: return ClickResult{command::EndPractice{}};
        case Action::review: break;
    }
    return ClickResult{command::GoTo{button.value}};
}

Found as_answer(const trace::Part& part, trace::AnswerForm form) {
    if (form == trace::AnswerForm::pile && part.pile)
        return ClickResult{command::Answer{*part.pile}};
    if (form == trace::AnswerForm::column && part.bit)
        return ClickResult{command::Answer{weight(*part.bit)}};
    return std::nullopt;
}

Found as_edit(const trace::Part& part, std::size_t pile, Count size) {
    if (part.stone == size) return ClickResult{command::Resize{pile, size + 1}, "Add a stone"};
    if (part.stone) {
        return ClickResult{command::Resize{pile, *part.stone},
                           "Remove " + counted(size - *part.stone, "stone")};
    }
    if (!part.bit) return std::nullopt;
    const Count flipped = size ^ weight(*part.bit);
    return ClickResult{command::Resize{pile, flipped},
                       fmt::format("Flip this bit: {} becomes {}", size, flipped)};
}

Found meaning(const trace::Part& part, const State& state) {
    if (const auto question = state.question()) return as_answer(part, question->form);
    if (state.in_exercise()) return std::nullopt;
    const Piles piles = state.piles();
    if (!part.pile || *part.pile >= piles.size()) return std::nullopt;
    if (!state.contest) return as_edit(part, *part.pile, piles[*part.pile]);
    if (!state.is_users_turn()) return std::nullopt;
    const match::Clicked clicked = state.contest->match.view_after(state.index)->click(part, {});
    const auto* const move = std::get_if<games::Move>(&clicked);
    return move ? Found(ClickResult{command::Play{*move}}) : std::nullopt;
}

}  // namespace

std::optional<ClickResult> click_result(const Subject& subject, const State& state) {
    return std::visit([&](const auto& kind) { return meaning(kind, state); }, subject);
}

}  // namespace nimstep::playback
