#include "core/lessons/pitfalls/mistakes.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <unordered_map>

#include "core/games/nim.hpp"

namespace nimstep::lessons::mistakes {
using namespace games;
namespace {

Guess as_in_nim(Count nim_sum) { return {nim_sum, nim_sum != 0}; }

/// Bit i of `erased` is set once number i has gone.
bool wins(const Position& numbers, Count erased, Count sum, std::unordered_map<Count, bool>& memo) {
    if (const auto known = memo.find(erased); known != memo.end()) return known->second;
    bool won = sum == 0;
    for (std::size_t i = 0; i < numbers.size() && !won; ++i) {
        const Count bit = Count{1} << i;
        won = (erased & bit) == 0 && !wins(numbers, erased | bit, sum ^ numbers[i], memo);
    }
    return memo[erased] = won;
}

}  // namespace

Guess even_total_loses(const Piles& piles) {
    const Position sizes = piles.position();
    const Count total = std::reduce(sizes.begin(), sizes.end());
    return {total, total % 2 != 0};
}

Guess xor_in_32_bits(const Piles& piles) {
    std::uint32_t nim_sum = 0;
    for (const Count pile : piles.position()) nim_sum ^= static_cast<std::uint32_t>(pile);
    return as_in_nim(nim_sum);
}

Guess xor_the_sizes(const SumGame& game) { return as_in_nim(game.piles().nim_sum()); }

Guess swap_the_winner_for_misere(const Piles& piles) {
    const Solution normal = nim::solve(piles);
    return {normal.nim_sum, !normal.first_player_wins};
}

Guess only_zero_wins(const Chalkboard& board) {
    return {board.piles().nim_sum(), board.piles().nim_sum() == 0};
}

Guess zero_loses(const Chalkboard& board) { return as_in_nim(board.piles().nim_sum()); }

Change aim_the_largest_pile(const Piles& piles) {
    const Position sizes = piles.position();
    const std::size_t largest = std::ranges::max_element(sizes) - sizes.begin();
    return {largest, nim::target(sizes.at(largest), piles.nim_sum())};
}

Change take_the_target(const Piles& piles) {
    const Change right = nim::winning_move(piles).value();
    return {right.index, piles[right.index] - right.leaves};
}

std::optional<Change> test_without_brackets(const Piles& piles) {
    const Count nim_sum = piles.nim_sum();
    for (std::size_t i = 0; i < piles.size(); ++i) {
        const Count p = piles[i];
        if ((p ^ static_cast<Count>(nim_sum < p)) != 0) return Change{i, p ^ nim_sum};
    }
    return std::nullopt;
}

Searched search_the_chalkboard(const Position& numbers) {
    std::unordered_map<Count, bool> memo;
    const bool won = wins(numbers, 0, Piles(numbers).nim_sum(), memo);
    return {won, memo.size()};
}

}  // namespace nimstep::lessons::mistakes
