#include "core/games/misere.hpp"

#include "core/games/nim.hpp"

namespace nimstep::games::misere {

std::size_t count_large(const Piles& piles) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < piles.size(); ++i) count += piles[i] > 1 ? 1 : 0;
    return count;
}

Solution solve(const Piles& piles) {
    const std::size_t large = count_large(piles);
    Solution solution = nim::solve(piles);
    if (large == 1) {
        // Nim would leave an even number of 1s. Leave an odd number.
        solution.move->leaves ^= 1U;
    } else if (large == 0) {
        // Every move takes one stone, so an even number of them wins.
        solution = {.first_player_wins = solution.nim_sum == 0, .nim_sum = solution.nim_sum};
        for (std::size_t i = 0; solution.first_player_wins && i < piles.size(); ++i) {
            if (piles[i] == 1) return {true, 0, Move{i, 0}};
        }
    }
    return solution;
}

}  // namespace nimstep::games::misere
