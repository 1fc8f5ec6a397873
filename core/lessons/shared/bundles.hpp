#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/lessons/shared/pictures.hpp"

// Nim without arithmetic: stones tied in bundles, and equal bundles paired.
namespace nimstep::lessons {

/// "8", or "2⁴⁰" where the number would be long.
std::string bundle_size(int bit);

/// The largest that fits, again and again.
std::vector<trace::Bundle> bundles_of(Count stones);

/// The row with only its digits to go by: an outline for each bundle, and no number.
trace::BundleRow unread(trace::BundleRow row);

/// A row for each pile in view, with no bundles yet. The rest are folded into their leftovers.
std::vector<trace::BundleRow> bundle_rows(const Piles& piles, std::size_t around);

struct Pairing {
    std::vector<trace::Partners> partners;
    std::optional<std::size_t> leftover;
};

/// Pairs one column from the top down. If it is odd, the bundle left over is that of row `keeper`
/// where it has one, and otherwise the last.
Pairing pair_column(std::span<const Count> rows, int bit, std::optional<std::size_t> keeper = {});

std::vector<Count> values_of(const std::vector<trace::BundleRow>& rows);

/// It must be there.
trace::Bundle& bundle_at(trace::BundlesPanel& panel, std::size_t row, int bit);

void link(trace::BundlesPanel& panel, const trace::Partners& pair);

/// The panel with these columns paired up. Row `keeper` holds the leftovers where it can.
trace::BundlesPanel paired(trace::BundlesPanel panel, Count columns,
                           std::optional<std::size_t> keeper = {});

}  // namespace nimstep::lessons
