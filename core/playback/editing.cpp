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

void edit(State& state, const Edit& change) {
    const lessons::Lesson& lesson = state.study.lesson();
    try {
        const deck::OpenLesson edited(lesson, lesson.edited(*state.game(), change));
        const Bookmark before = bookmark(state);
        state.history.remember(before);
        show(state, {edited, place_to_keep(before, edited)});
    } catch (const BadInput& refusal) {
        state.remark = {{refusal.what()}};
    }
}

}  // namespace

void handle(State& state, const command::Open& open) {
    state.history.remember(bookmark(state));
    show(state, {open.study});
}

void handle(State& state, command::Resize resize) {
    const Piles piles = state.piles();
    if (resize.pile < piles.size() && piles[resize.pile] != resize.stones)
        edit(state, games::edit::Resize{resize.pile, resize.stones});
}

void handle(State& state, command::AddPile) { edit(state, games::edit::AddPile{}); }

void handle(State& state, command::RemovePile remove) {
    if (remove.pile < state.piles().size()) edit(state, games::edit::RemovePile{remove.pile});
}

void handle(State& state, command::Undo) {
    if (state.can_undo()) show(state, state.history.undo(bookmark(state)));
}

void handle(State& state, command::Redo) {
    if (state.can_redo()) show(state, state.history.redo(bookmark(state)));
}

}  // namespace nimstep::playback::handlers
