#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

using std::size_t;
using std::uint64_t;
// The floor comes first.
using Stairs = std::vector<uint64_t>;
// A stair, and how many stones to leave on it.
using Move = std::optional<std::pair<size_t, uint64_t>>;

// @show
Move winning_move(const Stairs& stairs) {
    const size_t n = stairs.size();
    uint64_t nim_sum = 0;
    for (size_t i = 1; i < n; i += 2)
        nim_sum ^= stairs[i];  // @fold
    for (size_t i = 1; i < n; i += 2) {
        auto target = stairs[i] ^ nim_sum;
        if (target < stairs[i])
            return {{i, target}};  // @return
    }
    return {};  // @none
}
