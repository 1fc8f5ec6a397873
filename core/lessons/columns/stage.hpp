#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/base/wording.hpp"
#include "core/lessons/shared/bundling.hpp"
#include "core/trace/chapter.hpp"
#include "core/trace/keys.hpp"
#include "core/trace/panels/bundles.hpp"
#include "core/trace/step.hpp"

// The position that the columns lesson works on, its pictures and its questions.
namespace nimstep::lessons::columns {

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

struct Example {
    explicit Example(const Piles& start);

    bool won() const { return nim_sum != 0; }
    bool has_stones() const { return piles.tallest() > 0; }
    bool folded() const { return rows.size() > shown.size(); }

    /// The column that is `round` places from the largest.
    int column(std::size_t round) const { return width - 1 - static_cast<int>(round); }

    /// The size of each row on the stage.
    std::vector<Count> values() const;

    Piles piles;
    Count nim_sum;
    int width;
    std::size_t mover = 0;  ///< The pile to repair or, in a lost position, to take from.
    Repair repair;          ///< Of a won position.
    std::vector<trace::BundleRow> rows;
    std::size_t mover_row = 0;
    std::vector<std::size_t> shown;  ///< The rows of single piles, the largest first.
};

/// The rows with all their stones tied, except in each row's loose columns.
trace::BundlesPanel bundled(const Example& example, std::vector<trace::BundleRow> rows);

/// Every column paired up, with the nim-sum underneath.
trace::BundlesPanel summed(const Example& example, std::vector<trace::BundleRow> rows,
                           std::optional<std::size_t> keeper = {});

/// The stages of a repair, from choosing the pile to the stones having left.
trace::BundlesPanel before_the_repair(const Example& example);
trace::BundlesPanel planned(const Example& example);
trace::BundlesPanel broken_open(const Example& example);
trace::BundlesPanel mended(const Example& example);
trace::BundlesPanel balanced(const Example& example);

/// Of two piles, the second of which is the larger.
trace::Question copying_question(const Piles& piles);
std::optional<trace::Question> bits_question(const Example& example, const trace::BundleRow& row);
trace::Question parity_question(const Example& example, int bit);
trace::Question pile_question(const Example& example);
trace::Question size_question(const Example& example);

// What the two halves of the columns lesson share: finding the leftovers, and mending them.

inline trace::Step show(const Piles& piles, trace::BundlesPanel panel, trace::Prose narration,
                        std::vector<trace::Beat> beats = {}) {
    return {.narration = std::move(narration),
            .panels = {std::move(panel)},
            .piles = piles,
            .beats = std::move(beats)};
}

trace::Chapter read_the_leftovers(const Example& example);

trace::Chapter repair_the_columns(const Example& example);
trace::Chapter check_the_pairs(const Example& example);

}  // namespace nimstep::lessons::columns
