#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

namespace nimstep {

/// A number of stones, or the XOR of several.
using Count = std::uint64_t;

/// The size of each pile.
using Position = std::vector<Count>;

/// What a 1 in binary column `bit` is worth.
constexpr Count weight(int bit) { return Count{1} << bit; }

constexpr bool has_bit(Count value, int bit) { return (value & weight(bit)) != 0; }

/// Column `bit` and all smaller ones.
constexpr Count columns_up_to(int bit) { return weight(bit) | (weight(bit) - 1); }

/// The column of the highest 1. The number 0 is written in column 0.
constexpr int top_bit(Count value) { return 63 - std::countl_zero(value | 1U); }

/// The columns that hold a 1, largest first.
inline std::vector<int> bits_of(Count value) {
    std::vector<int> bits;
    for (; value != 0; value ^= weight(bits.back())) bits.push_back(top_bit(value));
    return bits;
}

/// A count that is known to be small, as a place or a size in memory. In a browser those have 32
/// bits, and a mistake must not become a wrong pile.
constexpr std::size_t as_index(Count count) {
    if (!std::in_range<std::size_t>(count)) throw std::out_of_range("a number is too large here");
    return static_cast<std::size_t>(count);
}

}  // namespace nimstep
