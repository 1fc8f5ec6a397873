#pragma once

#include <limits>
#include <random>

#include "core/base/count.hpp"

namespace nimstep::games {

/// The standard fixes this engine's output, so a seed means the same on every platform.
using Random = std::mt19937_64;

/// A number from `low` to `high`, both included. The standard's distributions differ by platform.
inline Count random_between(Random& random, Count low, Count high) {
    if (high - low == std::numeric_limits<Count>::max()) return random();
    return low + random() % (high - low + 1);
}

/// For the player who moves first.
enum class Outcome { any, won, lost };

/// A place in a list of `size` things, which is not empty.
inline std::size_t random_index(Random& random, std::size_t size) {
    return static_cast<std::size_t>(random_between(random, 0, size - 1));
}

}  // namespace nimstep::games
