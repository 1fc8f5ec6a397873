#include "core/base/overloaded.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/match/match_trace.hpp"
#include "core/playback/picture.hpp"

namespace nimstep::playback {
using namespace scene;
namespace {

using Found = std::optional<ClickResult>;

Found clicked_on(std::monostate, const State&) { return std::nullopt; }

Found clicked_on(const subject::CodeLine& line, const State& state) {
    const auto index = state.trace().next_on_line(line.tag, state.index());
    return index ? Found(ClickResult{command::GoTo{*index}, "Run to this line"}) : std::nullopt;
}

Found clicked_on(subject::Offer, const State& state) {
    const trace::Offer offer = state.step().offer.value();
    const std::vector<games::Rule> rules = games::read_rules(offer.rules);
    return ClickResult{
        command::Open{deck::OpenLesson(state.lesson(), Piles(offer.position), rules)}};
}

Found clicked_on(const subject::Button& button, const State& state) {
    const Command command = prompt_of(state).buttons.at(button.name);
    return ClickResult{command, is<command::Retry>(command) ? "Start again" : ""};
}

Found as_move(const trace::Part& part, const Playing& playing) {
    std::vector<Count> so_far;
    try {
        so_far = match::typed_numbers(playing.draft);
    } catch (const BadInput&) {
        so_far.clear();  // A click starts afresh after a slip in typing.
    }
    return std::visit(
        Overloaded{[](std::monostate) { return Found(); },
                   [](const games::Move& move) { return Found(ClickResult{command::Play{move}}); },
                   [](const match::HalfMove& half) {
                       return Found(ClickResult{command::Type{spelled(half.numbers) + " "}});
                   }},
        playing.match.view_after(playing.moves)->click(part, so_far));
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

Found clicked_on(const trace::Part& part, const State& state) {
    if (const auto question = state.question()) return as_answer(part, question->form);
    if (state.in_exercise()) return std::nullopt;
    const Piles piles = state.piles();
    if (!part.pile || *part.pile >= piles.size()) return std::nullopt;
    if (!state.playing()) return as_edit(part, *part.pile, piles[*part.pile]);
    return state.is_users_turn() ? as_move(part, *state.playing()) : std::nullopt;
}

}  // namespace

std::optional<ClickResult> click_result(const Subject& subject, const State& state) {
    return std::visit([&](const auto& kind) { return clicked_on(kind, state); }, subject);
}

}  // namespace nimstep::playback
