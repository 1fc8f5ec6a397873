// Changing the lesson or the position, and undoing that.

#include <algorithm>
#include <utility>

#include "core/playback/handlers/handlers.hpp"

namespace nimstep::playback::handlers {
using namespace games;
using namespace trace;
namespace {

Bookmark bookmark(const State& state) {
    return {state.open_lesson().with_trace(state.source_trace()), state.source_step};
}

/// A deck stays open around the lesson. So does practice, until the lesson is another one.
void show(State& state, const Bookmark& place) {
    Source source = place.opened;
    deck::Mode mode = state.mode();
    if (state.deck()) {
        DeckPlace in_deck = *state.deck();
        // To undo all that was done on a slide is to be on the slide again.
        const bool is_back = place.opened.shared_trace() == in_deck.script;
        in_deck.detour = is_back ? std::nullopt : std::optional(place.opened);
        source = std::move(in_deck);
    } else if (const PracticeRun* const run = state.practice()) {
        if (&place.opened.lesson() == &state.lesson()) {
            source = PracticeRun{run->tutor, run->task, place.opened, PracticeRun::Phase::lesson};
        } else {
            mode = deck::Mode::watch;
        }
    }
    state.autoplay = false;
    put_on_stage(state, std::move(source), mode, place.index);
}

/// The step nearest before the one that was showing that has the edited piles on the stage: on
/// any other, the edit would seem not to have happened.
std::size_t place_to_keep(const Bookmark& before, const deck::OpenLesson& edited) {
    constexpr std::size_t farthest = 200;
    const Trace& trace = edited.trace();
    const std::size_t start = trace.find(before.opened.trace().id_at(before.index))
                                  .value_or(std::min(before.index, trace.size() - 1));
    for (std::size_t index = start; index > 0 && start - index < farthest; --index) {
        if (trace.at(index).piles == edited.piles()) return index;
    }
    return 0;
}

void edit(State& state, const Edit& change) {
    const lessons::Lesson& lesson = state.lesson();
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
    show(state, {open.lesson});
}

void handle(State& state, const command::StartLesson& start) {
    state.history.remember(bookmark(state));
    const bool sets_out =
        state.is_newcomer && &start.lesson.lesson() == &lessons::catalog().front();
    state.is_newcomer &= !sets_out;
    state.prefs.columns_shown = start.columns;
    ++state.seed;
    if (state.practice()) state.source = start.lesson;
    state.activity = Watching{};
    show(state, {start.lesson, std::min(start.step, start.lesson.trace().size() - 1)});
    begin(state, start.mode);
    if (sets_out)
        state.remark =
            say("[focus:The trick to winning is a way of writing numbers], so that comes first.");
}

void handle(State& state, command::Resize resize) {
    const Piles piles = state.piles();
    if (resize.pile < piles.size() && piles[resize.pile] != resize.stones)
        edit(state, games::edit::Resize{resize.pile, resize.stones});
}

void handle(State& state, command::Touch touch) {
    edit(state, games::edit::Touch{touch.column, touch.row});
}

void handle(State& state, command::Pull pull) {
    state.pulled_from = state.takes_arrows() ? pull.from : std::nullopt;
}

void handle(State& state, command::Link link) {
    state.pulled_from.reset();
    edit(state, games::edit::Link{link.from, link.to});
}

void handle(State& state, command::RemoveNode remove) {
    edit(state, games::edit::RemoveNode{remove.node});
}

void handle(State& state, command::AddPile) { edit(state, games::edit::AddPile{}); }

void handle(State& state, command::RemovePile remove) {
    if (remove.pile < state.piles().size()) edit(state, games::edit::RemovePile{remove.pile});
}

void handle(State& state, command::Undo) {
    state.hand.lifted.reset();
    if (!state.ink().empty()) {
        state.inks.at(state.ink_key()).remove_last_stroke();
    } else if (state.hand.can_undo()) {
        state.hand.undo();
        state.remark.clear();
    } else if (state.history.can_undo() && !state.hand.can_redo()) {
        // One undo too many must not throw away the question that was being worked on.
        show(state, state.history.undo(bookmark(state)));
    }
}

void handle(State& state, command::Redo) {
    state.hand.lifted.reset();
    if (state.hand.can_redo()) {
        state.hand.redo();
    } else if (state.history.can_redo() && !state.hand.can_undo()) {
        show(state, state.history.redo(bookmark(state)));
    }
}

}  // namespace nimstep::playback::handlers
