#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

struct ValueCell {
    Count pile = 0;
    std::string entry;  ///< Empty until it is worked out.
    Role role = Role::plain;

    bool operator==(const ValueCell&) const = default;
};

/// A move that leaves several piles.
struct SplitOption {
    Position parts;       ///< The smallest first.
    std::string working;  ///< The XOR of their values, once it is known.

    bool operator==(const SplitOption&) const = default;
};

/// The values one move away, set out on the number line.
struct MexWorking {
    std::vector<Count> seen;      ///< In rising order.
    std::optional<Count> gap;     ///< The first that is missing, once it is found.
    std::optional<Count> marker;  ///< How far the count from 0 has come.
    Count tiles = 5;              ///< How many values have a place.

    bool operator==(const MexWorking&) const = default;
};

/// What one move leaves of a pile.
struct DrawnOption {
    Position parts;  ///< More than one where the move splits the pile.
    Count value = 0;
    std::string working;  ///< For a split, how its parts' values come to that: "1 ^ 3 = ".

    bool operator==(const DrawnOption&) const = default;
};

/// The options of one game and the mex of their values. It stands under the panel before it.
struct OptionsPanel {
    static constexpr std::size_t most_shown = 5;

    std::vector<DrawnOption> options;
    std::optional<std::size_t> chosen;
    std::size_t more = 0;  ///< How many are not shown.
    MexWorking mex;

    bool operator==(const OptionsPanel&) const = default;
};

/// A row of pile sizes with what is known of each, and the moves from one of them.
struct ValuesPanel {
    std::string row_name = "value";
    std::vector<ValueCell> cells;  ///< In rising order. Sizes may be skipped.
    std::optional<Count> current;
    std::vector<Count> reached;  ///< What its moves leave, where that is one pile; nearest first.
    std::vector<SplitOption> splits;  ///< The first are shown, if they do not all fit.
    bool can_split = false;           ///< Room is kept for splits.
    std::optional<MexWorking> mex;
    Prose note;  ///< Stands where the mex would, or else the moves.

    bool operator==(const ValuesPanel&) const = default;
};

}  // namespace nimstep::trace
