// Working by hand: the commands that tie, pair and break bundles, and fill in cells.

#include <algorithm>

#include "core/lessons/shared/bundling.hpp"
#include "core/playback/handlers/handlers.hpp"

namespace nimstep::playback::handlers {
using namespace trace;

namespace {

/// What is on the stage to work on, if it is of that kind and has that slot.
template <typename Kind>
std::optional<Kind> work_with(const State& state, Slot slot) {
    const std::optional<Workpiece> work = state.work();
    const auto* const panel = work && has_slot(*work, slot) ? std::get_if<Kind>(&*work) : nullptr;
    return panel ? std::optional(*panel) : std::nullopt;
}

/// The hand takes over from whatever had been typed.
void keep(State& state, Workpiece work, Prose remark) {
    state.hand.add(std::move(work));
    handle(state, command::Type{});
    state.remark = std::move(remark);
}

void attempt(State& state, const std::function<lessons::Bundling()>& gesture) {
    state.autoplay = state.autoplay && state.is_asking();
    try {
        auto [panel, remark] = gesture();
        keep(state, std::move(panel), std::move(remark));
    } catch (const BadInput& refusal) {
        state.remark = {{refusal.what(), Role::focus}};
    }
}

void write(State& state, WorkPanel cells, Slot slot, Count digit) {
    cells.at(slot).entry = digit;
    cells.wrong.reset();
    keep(state, std::move(cells), {});
}

/// The keys then type there. A bit is switched too; a cell with more digits counts up from the
/// second click on.
void press_cell(State& state, const WorkPanel& cells, Slot slot) {
    const std::optional<Count> entry = cells.at(slot).entry;
    const bool again = std::exchange(state.hand.pressed, slot) == slot && state.hand.cursor == slot;
    state.hand.cursor = slot;
    if (cells.largest == 1) {
        write(state, cells, slot, entry == 1 ? 0 : 1);
    } else if (again) {
        write(state, cells, slot, entry ? (*entry + 1) % (cells.largest + 1) : 0);
    }
}

/// Loose stones that lie across the columns go to a tray, so that the columns can be seen.
void clear_the_columns(State& state) {
    const std::optional<Workpiece> work = state.work();
    const auto* const bundles = work ? std::get_if<BundlesPanel>(&*work) : nullptr;
    if (bundles && std::ranges::any_of(bundles->rows, &BundleRow::loose))
        state.hand.add(lessons::by_hand(*bundles, BundlesPanel::Task::tie));
}

}  // namespace

void handle(State& state, command::MoveCursor move) {
    const std::optional<Workpiece> work = state.work();
    if (move.slot && !(work && has_slot(*work, *move.slot))) return;
    if (move.slot) clear_the_columns(state);
    if (!move.slot) state.hand.lifted.reset();
    state.hand.cursor = move.slot;
}

void handle(State& state, command::Lift lift) {
    const auto bundles = work_with<BundlesPanel>(state, lift.slot);
    if (!bundles || !lessons::is_occupied(*bundles, lift.slot)) return;
    clear_the_columns(state);
    state.autoplay = state.autoplay && state.is_asking();
    state.hand.lifted = lift.slot;
    if (state.hand.cursor != lift.slot) state.hand.cursor.reset();
}

void handle(State& state, command::Drop drop) {
    const std::optional<Slot> from = std::exchange(state.hand.lifted, std::nullopt);
    if (!from || from == drop.slot) return;
    if (const auto bundles = work_with<BundlesPanel>(state, drop.slot.value_or(*from)))
        attempt(state, [&] { return lessons::dragged(*bundles, *from, drop.slot); });
}

void handle(State& state, command::Press press) {
    state.hand.lifted.reset();
    if (const auto cells = work_with<WorkPanel>(state, press.slot))
        return press_cell(state, *cells, press.slot);
    if (const auto bundles = work_with<BundlesPanel>(state, press.slot))
        attempt(state, [&] { return lessons::pressed(*bundles, press.slot); });
}

void handle(State& state, command::Fill fill) {
    state.hand.lifted.reset();
    const auto cells = work_with<WorkPanel>(state, fill.slot);
    const auto bundles = work_with<BundlesPanel>(state, fill.slot);
    if (!cells && !bundles) return;
    state.hand.pressed.reset();
    // A digit that is merely wrong is taken, and marked with the rest.
    if (const Count largest = cells && cells->largest > 1 ? 9 : 1; fill.digit > largest) {
        state.remark =
            say("[focus:A digit here is from 0 to {}.] Esc goes back to the answer.", largest);
    } else if (bundles) {
        if (lessons::is_occupied(*bundles, fill.slot) == (fill.digit == 1)) return;
        attempt(state, [&] { return lessons::with_digit(*bundles, fill.slot, fill.digit == 1); });
    } else {
        write(state, *cells, fill.slot, fill.digit);
        if (state.hand.cursor == fill.slot) state.hand.cursor = cells->blank_after(fill.slot);
    }
}

std::optional<std::string> mark_first_wrong_cell(State& state) {
    // Switches are the answer itself, with no working to go wrong.
    auto* const cells =
        state.in_exercise() ? std::get_if<WorkPanel>(state.hand.current()) : nullptr;
    if (!cells) return std::nullopt;
    cells->wrong = cells->first_wrong();
    if (!cells->wrong) return std::nullopt;
    return "The marked cell is the first that is wrong. " + cells->at(*cells->wrong).advice;
}

}  // namespace nimstep::playback::handlers
