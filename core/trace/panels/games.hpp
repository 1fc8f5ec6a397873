#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

/// Where a pile's first stone lay when play began. Stones keep that identity through any splits.
struct Origin {
    std::size_t pile = 0;
    Count stone = 0;

    bool operator==(const Origin&) const = default;
};

/// One pile under its rule, and the Nim pile that it plays like.
struct Lane {
    std::size_t index = 0;
    std::string rule;
    Count size = 0;
    Origin origin;
    Role role = Role::plain;
    Count taken = 0;              ///< Stones marked to go…
    Count split_off = 0;          ///< …and those after them, which become a pile.
    std::optional<Count> value;   ///< None until it is known.
    std::optional<Count> target;  ///< The stones between the value and this are marked.
    bool has_gaps = false;        ///< Whether the places between its stones can be clicked.

    std::string moves;  ///< The rule in words, where its name does not say it.

    bool operator==(const Lane&) const = default;
};

/// Games side by side.
struct GamesPanel {
    std::vector<Lane> lanes;
    std::size_t folded = 0;  ///< How many piles are not shown.
    Count largest_size = 0;  ///< The scales, which stay the same from step to step.
    Count largest_value = 0;
    Prose note;
    Prose badge;
    Role badge_role = Role::plain;
    bool has_values = true;  ///< Where the last move loses, there are none to find.

    bool operator==(const GamesPanel&) const = default;
};

}  // namespace nimstep::trace
