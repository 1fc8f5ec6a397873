#include "core/games/opponent.hpp"

#include <algorithm>

namespace nimstep::games {

Move computer_move(const Game& game, Opponent opponent, Random& random) {
    // Enough choice for a good move, and few enough to weigh in a position of any length.
    constexpr std::size_t moves_considered = 16;

    const bool slip = opponent == Opponent::fallible && random_between(random, 1, 3) == 1;
    if (const std::optional<Move> winning = game.solve().move; winning && !slip) return *winning;

    // Under a script, even an empty list may have a move.
    const std::size_t places = std::max<std::size_t>(game.piles().size(), 1);
    std::vector<Move> moves;
    for (std::size_t i = 0; i < places && moves.size() < moves_considered; ++i) {
        for (const Move& move : game.gentle_moves(i)) moves.push_back(move);
    }
    if (slip) return moves.at(random_index(random, moves.size()));
    return std::ranges::min(moves, {}, [&](const Move& move) { return game.after(move)->ease(); });
}

}  // namespace nimstep::games
