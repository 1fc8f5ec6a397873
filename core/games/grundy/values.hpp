#pragma once

#include <cstddef>
#include <vector>

#include "core/base/progress.hpp"
#include "core/games/grundy/period.hpp"

namespace nimstep::games {

/// Extends the values of piles 0, 1, 2… until there are `count` of them, and says how many moves it
/// tried. It adapts to the values that it is given, so it is fastest when called in stages.
Count extend_values(const Rule& rule, std::vector<Value>& values, std::size_t count,
                    const Progress& progress);

/// No larger pile has its value worked out one pile after another. An octal game that turns out to
/// be slow stops sooner.
Count largest_computed_pile(const Rule& rule);

}  // namespace nimstep::games
