#include "core/games/random.hpp"

#include <limits>

namespace nimstep::games {

Count random_between(Random& random, Count low, Count high) {
    if (high - low == std::numeric_limits<Count>::max()) return random();
    return low + random() % (high - low + 1);
}

}  // namespace nimstep::games
