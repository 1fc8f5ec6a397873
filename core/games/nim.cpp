#include "core/games/nim.hpp"

namespace nimstep::games::nim {

std::optional<Move> winning_move(const Piles& piles) {
    const Count sum = piles.nim_sum();
    for (std::size_t i = 0; i < piles.size(); ++i) {
        if (target(piles[i], sum) < piles[i]) return Move{i, target(piles[i], sum)};
    }
    return std::nullopt;
}

std::size_t count_winning_moves(const Piles& piles) {
    const Count sum = piles.nim_sum();
    std::size_t count = 0;
    for (std::size_t i = 0; i < piles.size(); ++i) {
        if (target(piles[i], sum) < piles[i]) ++count;
    }
    return count;
}

Solution solve(const Piles& piles) {
    const Count sum = piles.nim_sum();
    return {.first_player_wins = sum != 0, .nim_sum = sum, .move = winning_move(piles)};
}

}  // namespace nimstep::games::nim
