#include <cstdint>
#include <vector>

using std::uint64_t;
using Numbers = std::vector<uint64_t>;

// @show
bool alice_wins(const Numbers& nums) {
    uint64_t total = 0;  // @start
    for (uint64_t x : nums)  // @visit
        total = total ^ x;  // @fold
    if (total == 0)  // @zero
        return true;  // @won
    return nums.size() % 2 == 0;  // @parity
}
