#include <cstdint>
#include <optional>
#include <vector>

using std::size_t;
using std::uint64_t;

struct Move {
    size_t index;
    uint64_t leaves;
};
using Piles = std::vector<uint64_t>;
using Answer = std::optional<Move>;

// @show
Answer winning_move(const Piles& piles) {
    uint64_t nim_sum = 0;  // @start
    for (uint64_t p : piles)  // @visit
        nim_sum = nim_sum ^ p;  // @fold
    if (nim_sum == 0)  // @verdict
        return std::nullopt;  // @none
    for (size_t i = 0; uint64_t p : piles) {  // @try
        uint64_t target = p ^ nim_sum;  // @target
        if (target < p)  // @test
            return Move{i, target};  // @return
        ++i;
    }
    return std::nullopt;  // never reached
}
