#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/trace/panels/bundles.hpp"

// Nim without arithmetic: tie stones in bundles, pair the bundles, and mend what is left over.
namespace nimstep::lessons {

/// Column `bit` and all smaller ones.
constexpr Count columns_up_to(int bit) { return weight(bit) | (weight(bit) - 1); }

/// The largest that fits, again and again.
std::vector<trace::Bundle> bundles_of(Count stones);

struct Pairing {
    std::vector<trace::Partners> partners;
    std::optional<std::size_t> leftover;
};

/// Pairs one column from the top down. If it is odd, the bundle left over is that of row `keeper`
/// where it has one, and otherwise the last.
Pairing pair_column(std::span<const Count> rows, int bit, std::optional<std::size_t> keeper = {});

/// How a pile with a bundle in the largest odd column makes every column even.
struct Repair {
    Repair() = default;
    Repair(Count pile, Count nim_sum);

    /// Its bundles once the broken one has given up its stones: those that stay, and those that
    /// are about to leave, whose role says so.
    std::vector<trace::Bundle> bundles() const;

    Count taken() const { return dropped + spare; }
    Count leaves() const { return size - taken(); }

    Count size = 0;
    int broken = 0;     ///< The largest odd column.
    Count dropped = 0;  ///< The smaller odd columns where it has a bundle, which leaves.
    Count made = 0;     ///< The odd columns where it has none, and makes one.
    Count spare = 0;    ///< What is left of the broken bundle after that: at least one stone.
};

}  // namespace nimstep::lessons
