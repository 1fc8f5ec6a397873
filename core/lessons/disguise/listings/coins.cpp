#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

using std::size_t;
using std::uint64_t;
using Places = std::vector<uint64_t>;
// A head, from 0, and the place of the other coin to turn, or 0 for none.
using Move = std::optional<std::pair<size_t, uint64_t>>;

// @show
Move winning_move(const Places& heads) {
    uint64_t nim_sum = 0;
    for (const uint64_t place : heads)
        nim_sum ^= place;  // @fold
    for (size_t i = 0; i < heads.size(); ++i) {
        auto other = heads[i] ^ nim_sum;
        if (other < heads[i])
            return {{i, other}};  // @return
    }
    return {};  // @none
}
