#include "core/games/opponent.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace nimstep::games {
namespace {

/// Enough choice for a good move, and few enough to weigh in a position of any length.
constexpr std::size_t moves_considered = 16;

// The gentlest moves in one place, which keep the game long.

std::vector<Move> moves_at(const NimGame& game, std::size_t index) {
    const Count pile = game.piles[index];
    if (pile == 0) return {};
    return pile < 3 ? std::vector{Move{index, pile - 1}}
                    : std::vector<Move>{{index, pile - 1}, {index, pile / 2}};
}

std::vector<Move> moves_at(const Chalkboard& game, std::size_t index) {
    return game.has(index) ? std::vector{Move{index}} : std::vector<Move>{};
}

std::vector<Move> moves_at(const SumGame& game, std::size_t index) {
    std::vector<Move> moves;
    for (const Option option : game.rule(index).options(game.piles[index], 4)) {
        moves.push_back({index, option.first, option.second});
    }
    return moves;
}

// How easy the win is to find, for the player who is handed this position.

/// The fewest winning replies first, and then the most odd columns to mend.
auto ease(const Piles& values) {
    return std::tuple(nim::count_winning_moves(values), -std::popcount(values.nim_sum()));
}
auto ease(const NimGame& game) { return std::tuple(game.is_over(), ease(game.piles)); }
auto ease(const SumGame& game) { return ease(game.values()); }

/// Never lose at once if that can be put off, and leave as many fatal erasures as possible.
auto ease(const Chalkboard& game) {
    const Count sum = game.piles.nim_sum();
    std::size_t safe = 0;
    for (std::size_t i = 0; i < game.piles.size(); ++i) safe += game.piles[i] == sum ? 0 : 1;
    return std::tuple(game.is_over(), safe);
}

template <typename Kind>
Move choose(const Kind& game, Opponent opponent, Random& random) {
    const bool slip = opponent == Opponent::fallible && random_between(random, 1, 3) == 1;
    if (const std::optional<Move> winning = game.solve().move; winning && !slip) return *winning;

    std::vector<Move> moves;
    for (std::size_t i = 0; i < game.piles.size() && moves.size() < moves_considered; ++i) {
        for (const Move& move : moves_at(game, i)) moves.push_back(move);
    }
    if (slip) return moves.at(random_between(random, 0, moves.size() - 1));
    return std::ranges::min(moves, {}, [&](const Move& move) { return ease(game.after(move)); });
}

}  // namespace

Move computer_move(const Game& game, Opponent opponent, Random& random) {
    return std::visit([&](const auto& kind) { return choose(kind, opponent, random); }, game);
}

}  // namespace nimstep::games
