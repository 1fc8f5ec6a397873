#include "core/games/chalkboard.hpp"

namespace nimstep::games {

std::optional<std::size_t> Chalkboard::first_safe() const {
    const Count sum = piles.nim_sum();
    for (std::size_t index = 0; index < piles.size(); ++index) {
        if (has(index) && piles[index] != sum) return index;
    }
    return std::nullopt;
}

Solution Chalkboard::solve() const {
    const Count sum = piles.nim_sum();
    Solution solution{.first_player_wins = sum == 0 || count() % 2 == 0, .nim_sum = sum};
    if (sum == 0 || !solution.first_player_wins) return solution;
    // Some erasure is safe: an even count of numbers that all equalled the XOR would XOR to 0.
    solution.move = Move{first_safe().value()};
    return solution;
}

Chalkboard Chalkboard::after(const Move& move) const {
    Chalkboard next{piles.with(move.index, 0), erased};
    next.erased.insert(move.index);
    return next;
}

}  // namespace nimstep::games
