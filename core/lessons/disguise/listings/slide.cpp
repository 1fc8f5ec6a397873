#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

using std::size_t;
using std::uint64_t;
// In rising order.
using Squares = std::vector<uint64_t>;
// A coin, from 0, and its new square.
using Move = std::optional<std::pair<size_t, uint64_t>>;

// @show
Move winning_move(const Squares& at) {
    Squares low{1};
    for (const uint64_t square : at)
        low.push_back(square + 1);
    size_t n = at.size(), first = 1 - n % 2;
    uint64_t nim_sum = 0;
    for (size_t i = first; i < n; i += 2)
        nim_sum ^= at[i] - low[i];  // @fold
    for (size_t i = first; i < n; i += 2) {
        auto gap = at[i] - low[i];
        auto target = gap ^ nim_sum;
        if (target < gap)
            return {{i, low[i] + target}};  // @return
    }
    return {};  // @none
}
