#include "core/games/nim.hpp"

#include <bit>

namespace nimstep::games {
namespace nim {

std::optional<Change> winning_move(const Piles& piles) {
    const Count sum = piles.nim_sum();
    for (std::size_t i = 0; i < piles.size(); ++i) {
        if (target(piles[i], sum) < piles[i]) return Change{i, target(piles[i], sum)};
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

Ease ease(const Piles& piles) {
    return {.winning_moves = count_winning_moves(piles),
            .simplicity = -std::popcount(piles.nim_sum())};
}

}  // namespace nim

namespace misere {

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
        solution.move->changes.front().leaves ^= 1U;
    } else if (large == 0) {
        // Every move takes one stone, so an even number of them wins.
        solution = {.first_player_wins = solution.nim_sum == 0, .nim_sum = solution.nim_sum};
        for (std::size_t i = 0; solution.first_player_wins && i < piles.size(); ++i) {
            if (piles[i] == 1) return {true, 0, Change{i, 0}};
        }
    }
    return solution;
}

}  // namespace misere

Solution NimGame::solve() const {
    return is_misere() ? misere::solve(piles()) : nim::solve(piles());
}

std::optional<std::vector<Move>> NimGame::winning_moves() const {
    const Solution solution = solve();
    std::vector<Move> moves;
    if (!solution.move) return moves;

    const std::size_t large = misere::count_large(piles());
    if (is_misere() && large == 1) return std::vector{*solution.move};
    // Among single stones every move is the same move.
    const Count sum = is_misere() && large == 0 ? 1 : solution.nim_sum;
    for (std::size_t i = 0; i < piles().size(); ++i) {
        const Count target = nim::target(piles()[i], sum);
        if (target < piles()[i]) moves.emplace_back(Change{i, target});
    }
    return moves;
}

bool NimGame::is_over() const {
    for (std::size_t i = 0; i < piles().size(); ++i) {
        if (piles()[i] > 0) return false;
    }
    return true;
}

bool NimGame::allows(const Move& move) const {
    if (move.changes.size() != 1) return false;
    const auto [index, leaves, split_off] = move.only();
    return index < piles().size() && leaves < piles()[index] && split_off.empty();
}

SharedGame NimGame::after(const Move& move) const {
    return with_piles(piles().with(move.only().index, move.only().leaves));
}

std::vector<Move> NimGame::gentle_moves(std::size_t place) const {
    const Count pile = piles()[place];
    std::vector<Move> moves;
    if (pile >= 1) moves.emplace_back(Change{place, pile - 1});
    if (pile >= 3) moves.emplace_back(Change{place, pile / 2});
    return moves;
}

Ease NimGame::ease() const {
    Ease ease = nim::ease(piles());
    ease.already_won = is_over();
    return ease;
}

SharedGame NimGame::with_piles(Piles other) const {
    return std::make_shared<NimGame>(std::move(other), ending_);
}

}  // namespace nimstep::games
