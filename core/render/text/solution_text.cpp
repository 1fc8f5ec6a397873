#include "core/render/text/solution_text.hpp"

#include <cstddef>
#include <variant>

#include "core/base/wording.hpp"

namespace nimstep::render {

using namespace games;
using namespace trace;

namespace {

Span nim_sum_span(const Solution& solution) {
    return {std::to_string(solution.nim_sum), solution.nim_sum == 0 ? Role::even : Role::odd};
}

Prose nim_grounds(const Solution& solution) {
    return {{"The nim-sum is "}, nim_sum_span(solution)};
}

/// The nim-sum decides misère Nim in the usual way only while some pile is large.
Prose misere_grounds(const Piles& piles, const Solution& solution) {
    if (piles.tallest() == 0) return say("No stone is left, and whoever took the last one lost");
    const std::size_t large = misere::count_large(piles);
    if (large == 0) {
        return say("Every move takes one stone, and their count is {}",
                   solution.nim_sum == 0 ? "[even:even]" : "[odd:odd]");
    }
    if (large == 1) return say("Just one pile is above 1, so a move can leave an odd count of 1s");
    Prose grounds = nim_grounds(solution);
    grounds.push_back({", and several piles are above 1"});
    return grounds;
}

Prose grounds(const NimGame& game, const Solution& solution) {
    return game.ending.last_stone_wins ? nim_grounds(solution)
                                       : misere_grounds(game.piles, solution);
}

Prose grounds(const Chalkboard& board, const Solution& solution) {
    if (solution.nim_sum == 0) return say("The XOR of the board is [even:0] already");
    return say("The XOR of the board is [odd:{}], and the count of numbers, {}, is {}",
               solution.nim_sum, board.count(),
               board.count() % 2 == 0 ? "[even:even]" : "[odd:odd]");
}

Prose grounds(const SumGame& game, const Solution& solution) {
    constexpr std::size_t most_listed = 12;
    Prose text = {{"The Grundy values XOR to "}};
    if (game.piles.size() == 1) {
        text = say("The Grundy value of {} is ", game.piles[0]);
    } else if (game.piles.size() > 1 && game.piles.size() <= most_listed) {
        text = say("The Grundy values are {}, which XOR to ", spelled(game.values().position()));
    }
    text.push_back(nim_sum_span(solution));
    return text;
}

Prose erasure(const Piles& numbers, const Move& move) {
    return say("[focus:Erase the {} at index {}], leaving an XOR of {}. Indices count from 0.",
               numbers[move.index], move.index, numbers.nim_sum() ^ numbers[move.index]);
}

Prose taking(const Piles& piles, const Move& move) {
    const Count before = piles[move.index];
    const Count taken = before - move.leaves - move.split_off;
    if (move.split_off == 0) {
        return say("[focus:Take {} from pile {}], leaving {} of its {}. Piles count from 0.",
                   counted(taken, "stone"), move.index, move.leaves, before);
    }
    if (taken == 0) {
        return say("[focus:Split pile {}] into {} and {}. Piles count from 0.", move.index,
                   move.leaves, move.split_off);
    }
    return say(
        "[focus:Take {} from pile {}], and split the rest into {} and {}. Piles count from 0.",
        counted(taken, "stone"), move.index, move.leaves, move.split_off);
}

}  // namespace

std::string solution_text(const Game& game, Colouring colouring) {
    const Solution solution = solve(game);
    Prose verdict = std::visit([&](const auto& kind) { return grounds(kind, solution); }, game);
    verdict.push_back(
        {solution.first_player_wins ? ": the first player wins." : ": the first player loses."});
    std::string text = painted(verdict, colouring);
    if (const auto& move = solution.move) {
        text += painted(std::holds_alternative<Chalkboard>(game) ? erasure(piles_of(game), *move)
                                                                 : taking(piles_of(game), *move),
                        colouring);
    }
    return text;
}

}  // namespace nimstep::render
