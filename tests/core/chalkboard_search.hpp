#pragma once

#include <cstddef>
#include <functional>
#include <numeric>

#include "core/base/count.hpp"

// The Chalkboard XOR game by search: the oracle for what uses its formula.
namespace nimstep::test {

inline Count xor_of(const Position& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), Count{0}, std::bit_xor{});
}

inline Position without(Position numbers, std::size_t place) {
    numbers.erase(numbers.begin() + static_cast<std::ptrdiff_t>(place));
    return numbers;
}

/// From the rules alone: it knows nothing of even counts.
inline bool mover_wins(const Position& numbers) {
    if (xor_of(numbers) == 0) return true;
    for (std::size_t place = 0; place < numbers.size(); ++place) {
        const Position left = without(numbers, place);
        if (xor_of(left) != 0 && !mover_wins(left)) return true;
    }
    return false;
}

}  // namespace nimstep::test
