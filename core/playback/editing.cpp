// Changing the lesson or the position, and undoing that.

#include <algorithm>
#include <utility>

#include "core/playback/handlers.hpp"

namespace nimstep::playback::handlers {

using namespace games;
using namespace trace;

namespace {

Bookmark bookmark(const State& state) {
    return {state.study, state.contest ? state.contest->lesson_index : state.index};
}

void show(State& state, Bookmark place) {
    state.contest.reset();
    state.on_script = false;
    if (state.practice && &place.study.lesson() != &state.study.lesson()) {
        state.practice.reset();
        state.mode = Mode::watch;
    }
    if (state.practice) state.practice->phase = Practice::Phase::lesson;
    state.study = std::move(place.study);
    state.autoplay = false;
    arrive(state, place.index);
    begin_mode(state);
}

/// The step nearest before the one that was showing that has the edited piles on the stage: on
/// any other, the edit would seem not to have happened.
std::size_t place_to_keep(const Bookmark& before, const deck::OpenLesson& edited) {
    constexpr std::size_t farthest = 200;
    const Trace& trace = edited.trace();
    const std::size_t start = trace.find(before.study.trace().id_at(before.index))
                                  .value_or(std::min(before.index, trace.size() - 1));
    for (std::size_t index = start; index > 0 && start - index < farthest; --index) {
        if (trace.at(index).piles == edited.piles()) return index;
    }
    return 0;
}

/// An edit reuses the game's tables, so it is never slow.
void edit(State& state, const Game& game, Position position) {
    const lessons::Lesson& lesson = state.study.lesson();
    const auto* const board = std::get_if<Chalkboard>(&game);
    const auto changed = with_piles(game, Piles(std::move(position)));
    if (!lesson.takes_position()) {
        state.remark = say("This lesson has its own positions. To change piles, choose another.");
    } else if (board && !board->erased.empty()) {
        state.remark = say("Step back to the start of the match to change its board.");
    } else if (!changed) {
        state.remark = say("That is past the values worked out so far. Type it in as a position.");
    } else if (lesson.input == lessons::Input::pile_and_rule && piles_of(*changed).size() != 1) {
        state.remark = say("This lesson is about one pile. For several, open the lesson on sums.");
    } else {
        const Bookmark before = bookmark(state);
        const deck::OpenLesson edited(lesson, *changed);
        state.history.remember(before);
        show(state, {edited, place_to_keep(before, edited)});
    }
}

/// The game, if each of its piles has a rule of its own to be added or removed with it.
SumGame* with_a_rule_each(Game& game) {
    auto* const sum = std::get_if<SumGame>(&game);
    return sum && sum->tables.size() > 1 ? sum : nullptr;
}

}  // namespace

void handle(State& state, const command::Open& open) {
    state.history.remember(bookmark(state));
    show(state, {open.study});
}

void handle(State& state, command::Resize resize) {
    Position position = state.piles().position();
    if (resize.pile >= position.size() || position[resize.pile] == resize.stones) return;
    position[resize.pile] = resize.stones;
    edit(state, state.game(), std::move(position));
}

void handle(State& state, command::AddPile) {
    Position position = state.piles().position();
    position.push_back(1);
    Game game = state.game();
    if (SumGame* const sum = with_a_rule_each(game)) sum->tables.push_back(sum->tables.back());
    edit(state, game, std::move(position));
}

void handle(State& state, command::RemovePile remove) {
    Position position = state.piles().position();
    if (remove.pile >= position.size()) return;
    const auto index = static_cast<std::ptrdiff_t>(remove.pile);
    position.erase(position.begin() + index);
    Game game = state.game();
    if (SumGame* const sum = with_a_rule_each(game)) sum->tables.erase(sum->tables.begin() + index);
    edit(state, game, std::move(position));
}

void handle(State& state, command::Undo) {
    if (state.can_undo()) show(state, state.history.undo(bookmark(state)));
}

void handle(State& state, command::Redo) {
    if (state.can_redo()) show(state, state.history.redo(bookmark(state)));
}

}  // namespace nimstep::playback::handlers
