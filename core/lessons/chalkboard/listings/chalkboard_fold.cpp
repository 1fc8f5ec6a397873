#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

using std::uint64_t;
using Numbers = std::vector<uint64_t>;

// The stage has room for short lines only.
// clang-format off
// @show
bool alice_wins(const Numbers& nums) {
    // From a plain 0, it would keep 32 bits.
    return nums.size() % 2 == 0 ||
        std::reduce(nums.begin(), nums.end(),
            uint64_t{0}, std::bit_xor{}) == 0;
}
