#include <cstdint>
#include <vector>

using std::uint64_t;
using Piles = std::vector<uint64_t>;

// @show
bool first_player_wins(const Piles& piles) {
    uint64_t nim_sum = 0;
    bool any_large = false;
    for (const uint64_t p : piles) {
        nim_sum = nim_sum ^ p;
        any_large = any_large || p > 1;
    }
    if (!any_large)
        return nim_sum == 0;  // @small
    return nim_sum != 0;  // @large
}
