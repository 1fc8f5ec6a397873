#pragma once

#include <optional>
#include <vector>

#include "core/lessons/shared/bundles.hpp"

// What a hand can do to a picture of bundles. A row holds one bundle of a size at most, so its
// digits are always those of the stones that it has tied.
namespace nimstep::lessons {

/// The picture, ready for that task: stones that were not tied yet lie in their row's tray.
trace::BundlesPanel by_hand(trace::BundlesPanel panel, trace::BundlesPanel::Task task);

struct Bundling {
    trace::BundlesPanel panel;
    trace::Prose remark;
};

// Each of the next three throws BadInput, saying why, for what cannot be done.

/// Whatever is in one slot is put down on another, or with none, beside them all.
Bundling dragged(const trace::BundlesPanel& panel, trace::Slot from, std::optional<trace::Slot> to);

/// A click, which does what the panel's task is.
Bundling pressed(const trace::BundlesPanel& panel, trace::Slot slot);

/// The digit is set, and the stones follow.
Bundling with_digit(const trace::BundlesPanel& panel, trace::Slot slot, bool one);

bool has_slot(const trace::BundlesPanel& panel, trace::Slot slot);

/// Whether there is anything to pick up.
bool is_occupied(const trace::BundlesPanel& panel, trace::Slot slot);

/// The row that is marked, or else the first.
std::size_t row_in_hand(const trace::BundlesPanel& panel);

/// The stones that are tied in the row in hand. None where the task leaves the counting to the
/// user.
std::optional<Count> outcome_of(const trace::BundlesPanel& panel);

/// A hint for a move that has been begun by breaking a bundle.
trace::Prose next_in_the_move(const trace::BundlesPanel& panel);

}  // namespace nimstep::lessons
