#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/panels/games.hpp"
#include "core/trace/panels/slot.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

/// Stones of one pile, tied together in the column of their number.
struct Bundle {
    enum class State {
        tied,
        open,    ///< Broken; it may have lost some of its stones.
        wanted,  ///< Not there yet: the place for a partner.
    };

    int bit = 0;
    Count first = 0;  ///< Its stones are numbered from here, so each can be followed.
    Count stones = 0;
    Role role = Role::plain;
    State state = State::tied;

    bool operator==(const Bundle&) const = default;
};

struct BundleRow {
    std::string key;  ///< The row's identity from step to step.
    std::string name;
    std::optional<std::size_t> pile;  ///< None where it holds the leftovers of many piles.
    Count value = 0;
    Count loose = 0;  ///< The low columns not yet bundled. Their stones lie in a line.
    Role role = Role::plain;
    std::vector<Bundle> bundles;
    Count unwritten = 0;  ///< The columns whose digits are still to come.
    Count spare = 0;      ///< Stones in the tray. They are no part of the value.

    bool unread = false;  ///< Its value is not written yet.
    /// Which stone lies in each place, once a hand has moved them: the bundles', then the tray's.
    std::vector<Origin> stones;

    bool operator==(const BundleRow&) const = default;
};

/// Two rows whose bundles in one column are paired.
struct Partners {
    int bit = 0;
    std::size_t upper = 0;
    std::size_t lower = 0;

    bool operator==(const Partners&) const = default;
};

/// Piles as rows of bundles, with the same rows in binary beside them.
struct BundlesPanel {
    /// What a click on it is for. Whatever that is, bundles can be dragged.
    enum class Task {
        none,  ///< A click edits the position, or answers a question.
        tie,   ///< Loose stones are tied, and bundles broken.
        set,   ///< A digit is switched, and its stones come or go.
        add,   ///< A bundle, or a loose stone, goes into the row that is marked.
        pair,  ///< A bundle is paired with an equal one.
        take,  ///< As `tie`, and what is loose is the move.
    };

    /// With more columns, a bundle is a token with a number on it.
    static constexpr int most_columns_of_stones = 6;

    int width = 1;      ///< How many columns there are.
    int focus_bit = 0;  ///< The column to keep in view, if they do not all fit.
    bool lit = false;   ///< Whether that column is marked.
    std::vector<BundleRow> rows;
    std::vector<Partners> partners;
    Count paired = 0;     ///< The columns that have been paired up.
    bool summed = false;  ///< Whether the nim-sum is written under them.
    bool counted = true;  ///< Whether that is written as a number too.
    std::string total_name = "nim-sum";
    bool digits = true;
    Count unwritten = 0;  ///< The columns of the nim-sum whose digits are still to come.
    Count fallen = 0;     ///< The columns whose leftovers are drawn again under the rule.
    Task task = Task::none;
    bool tray = false;      ///< There is a column for loose stones.
    Count most_stones = 0;  ///< It keeps room for so many, even if no row has.

    Count nim_sum() const {
        Count sum = 0;
        for (const BundleRow& row : rows) sum ^= row.value;
        return sum;
    }
    /// A row that is all loose has no digits yet. Beside a nim-sum, it is being taken whole.
    bool is_unbegun(const BundleRow& row) const {
        return !summed && row.value == 0 && row.spare > 0;
    }
    /// The columns in which that row shows no digit.
    Count blanks_in(const BundleRow& row) const {
        return is_unbegun(row) ? ~Count{0} : row.loose | row.unwritten;
    }
    bool operator==(const BundlesPanel&) const = default;
};

/// A number of stones in tens and ones.
struct TensPanel {
    Count stones = 0;
    bool tied = false;
    bool written = false;

    bool operator==(const TensPanel&) const = default;
};

}  // namespace nimstep::trace
