#include "core/base/overloaded.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/bundling.hpp"
#include "core/match/match_trace.hpp"
#include "core/playback/answers.hpp"
#include "core/playback/picture.hpp"
#include "core/playback/prompt.hpp"

namespace nimstep::playback {
using namespace scene;
namespace {

using Found = std::optional<ClickResult>;

Found clicked_on(std::monostate, const State&) { return std::nullopt; }

Found clicked_on(const subject::CodeLine& line, const State& state) {
    if (state.term) return std::nullopt;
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
    const StagePrompt prompt = prompt_of(state);
    const auto found = prompt.buttons.find(button.name);
    if (found == prompt.buttons.end()) return std::nullopt;
    const Command& command = found->second;
    // Only the position that a lesson offers is opened by a button.
    if (const auto offer = is<command::Open>(command) ? state.step().offer : std::nullopt)
        return ClickResult{command, offer->sentence()};
    if (is<command::MoveCursor>(command) && !state.hand.cursor) return std::nullopt;
    return ClickResult{command, is<command::Retry>(command) ? "Start again" : ""};
}

Found clicked_on(const subject::Term& term, const State& /*state*/) {
    return ClickResult{command::Explain{term.word}, "What does this mean?"};
}

/// Where the picture has no task and has not been touched, a click has its older meanings.
Found as_work(const trace::Part& part, const State& state) {
    const std::optional<Workpiece> work = part.slot ? state.work() : std::nullopt;
    if (!work) return std::nullopt;
    const auto* const bundles = std::get_if<trace::BundlesPanel>(&*work);
    const bool is_idle = bundles && bundles->task == trace::BundlesPanel::Task::none;
    if (is_idle && (!state.hand.current() || state.is_asking())) return std::nullopt;
    return ClickResult{command::Press{*part.slot}};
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

Found as_answer(const trace::Part& part, const trace::Question& question) {
    const std::optional<Count> answer = answer_at(part, question);
    return answer ? Found(ClickResult{command::Answer{*answer}}) : std::nullopt;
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
                       fmt::format("Flip this bit: {} becomes {}{}", size, flipped,
                                   part.slot ? ". Stones can be dragged, too" : "")};
}

Found clicked_on(const trace::Part& part, const State& state) {
    if (state.term) return std::nullopt;
    if (auto work = as_work(part, state)) return work;
    if (const auto question = state.question()) return as_answer(part, *question);
    if (state.in_exercise()) return std::nullopt;
    if (part.square && state.is_in_mid_quiz()) return std::nullopt;
    if (part.square && !state.playing()) {
        const games::SharedGame game = state.game();
        return ClickResult{command::Touch{part.square->column, part.square->row},
                           state.lesson().kind.view(*game)->touch_tip(*part.square)};
    }
    if (part.square) return state.is_users_turn() ? as_move(part, *state.playing()) : std::nullopt;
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
