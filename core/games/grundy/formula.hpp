// The rules whose values need no table: Nim, Lasker's Nim, and one range of amounts.
#pragma once

#include <optional>
#include <vector>

#include "core/games/grundy/period.hpp"

namespace nimstep::games::formula {

bool exists_for(const Rule& rule);

// Each of these takes only such a rule.

Count value(const Rule& rule, Count pile);
Count largest_pile(const Rule& rule);
std::optional<Period> period(const Rule& rule);

/// The first `most` options with that value, among those that leave one pile.
std::vector<Option> unsplit_options(const Rule& rule, Count pile, Count value, std::size_t most);

}  // namespace nimstep::games::formula
