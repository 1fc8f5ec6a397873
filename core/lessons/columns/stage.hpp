#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/lessons/columns/bundling.hpp"
#include "core/trace/step.hpp"

// The position that the columns lesson works on, its pictures and its questions.
namespace nimstep::columns {

struct Game {
    explicit Game(const Piles& start);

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
    std::vector<BundleRow> rows;
    std::size_t mover_row = 0;
    std::vector<std::size_t> shown;  ///< The rows of single piles, the largest first.
};

/// The rows with all their stones tied, except in each row's loose columns.
BundlesPanel bundled(const Game& game, std::vector<BundleRow> rows);

/// The same with these columns paired up. Row `keeper` holds the leftovers where it can.
BundlesPanel paired(BundlesPanel panel, Count columns, std::optional<std::size_t> keeper = {});

/// Every column paired up, with the nim-sum underneath.
BundlesPanel summed(const Game& game, std::vector<BundleRow> rows,
                    std::optional<std::size_t> keeper = {});

/// The stages of a repair, from marking what must change to the stones having left.
BundlesPanel planned(const Game& game);
BundlesPanel broken_open(const Game& game);
BundlesPanel mended(const Game& game);
BundlesPanel balanced(const Game& game);

std::optional<Question> bits_question(const Game& game, const BundleRow& row);
Question parity_question(const Game& game, int bit);
Question pile_question(const Game& game);
Question size_question(const Game& game);

}  // namespace nimstep::columns
