#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match::arena {

using namespace games;
using namespace lessons;
using namespace trace;

namespace {

Spotlight spotlight(const Piles& piles, const Aids& aids) {
    if (const auto& move = aids.preview)
        return {move->index, true, move->leaves, piles[move->index] ^ move->leaves};
    if (const auto& move = aids.hinted) {
        return {move->index, true, aids.whole_hint ? std::optional(move->leaves) : std::nullopt};
    }
    return {.around = aids.around};
}

}  // namespace

Words words(const NimGame& game) {
    const bool normal = game.ending.last_stone_wins;
    return {normal ? "Play Nim" : "Play misère Nim",
            fmt::format("Whoever takes the last stone {}.", normal ? "wins" : "loses"),
            "No stones are left.", "Click a stone, or type: pile, how many"};
}

MoveWording tell(const NimGame& game, const Move& move) {
    const std::string what =
        fmt::format("{} from pile {}", game.piles[move.index] - move.leaves, move.index);
    return {"took " + what, "Taking " + what,
            fmt::format("Take {}, and leave {}", what, move.leaves)};
}

Prose hint(const NimGame& game, const Move& move, int stage) {
    if (stage == 2) return say("There is a winning move in [focus:pile {}].", move.index);
    if (!game.ending.last_stone_wins && misere::count_large(game.piles) <= 1) {
        return say(
            "This is the endgame: leave [odd:an odd number] of single stones, and nothing else.");
    }
    return say("The largest odd column is [odd:{}]. Look for a pile with a 1 in it.",
               columns_phrase(weight(top_bit(game.piles.nim_sum()))));
}

std::vector<Panel> panels(const NimGame& game, const Aids& aids) {
    const Spotlight light = spotlight(game.piles, aids);
    const Piles result = aids.preview ? game.after(*aids.preview).piles : game.piles;
    PilesPanel stones = stones_of(game.piles, light);
    if (aids.preview) {
        stones.badge_role = balance(result.nim_sum());
        stones.badge = {{"nim-sum → "}, {std::to_string(result.nim_sum()), stones.badge_role}};
    }
    if (aids.columns) return {stones, columns_of(result, light)};
    stones.badge.clear();
    return {stones};
}

Move typed_move(const NimGame& game, std::span<const Count> numbers) {
    if (numbers.size() != 2)
        throw BadInput("Type two numbers: the pile, then how many stones to take from it");
    const Piles& piles = game.piles;
    const Count index = numbers[0];
    const Count taken = numbers[1];
    if (index >= piles.size())
        throw BadInput("There is no pile {}; they run from 0 to {}", index, piles.size() - 1);
    if (taken == 0) throw BadInput("A move takes at least one stone");
    if (taken > piles[index])
        throw BadInput("Pile {} has only {}", index, counted(piles[index], "stone"));
    return {index, piles[index] - taken};
}

std::optional<Move> clicked_move(const NimGame& game, const scene::subject::Part& part) {
    if (!part.pile || !part.stone) return std::nullopt;
    const Move move{*part.pile, *part.stone};
    return game.allows(move) ? std::optional(move) : std::nullopt;
}

}  // namespace nimstep::match::arena
