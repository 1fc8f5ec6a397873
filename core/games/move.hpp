#pragma once

#include <cstddef>
#include <optional>

#include "core/base/count.hpp"

namespace nimstep::games {

/// Take stones from pile `index`, so that `leaves` remain.
struct Move {
    std::size_t index = 0;
    Count leaves = 0;
    Count split_off = 0;  ///< A second pile that is left, under a rule that splits.

    bool operator==(const Move&) const = default;
};

struct Solution {
    bool first_player_wins = false;
    Count nim_sum = 0;
    std::optional<Move> move;  ///< A winning move, where there is one to make.
};

}  // namespace nimstep::games
