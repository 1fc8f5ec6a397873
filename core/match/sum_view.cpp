// Play under any rules: one pile or many, with moves that may split a pile.

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/lanes.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match::arena {

using namespace games;
using namespace lessons;
using namespace trace;

namespace {

bool can_split(const SumGame& game) {
    return std::ranges::any_of(game.tables,
                               [](const auto& table) { return table->rule().can_split(); });
}

/// Where not all fit, piles with no move left give up their lanes. The choice does not depend on a
/// move in a pile that is already shown, or the lanes would shift under the pointer.
std::vector<std::size_t> lanes_in_play(const SumGame& game, const Aids& aids) {
    constexpr std::size_t farthest = 4096;
    const std::size_t piles = game.piles.size();
    if (piles <= lane_slots) return lanes_around(piles, 0);
    std::vector<std::size_t> shown{aids.hinted ? aids.hinted->index : aids.around};
    for (std::size_t i = 0; i < std::min(piles, farthest) && shown.size() < lane_slots; ++i) {
        if (i != shown[0] && !game.rule(i).options(game.piles[i], 1).empty()) shown.push_back(i);
    }
    if (aids.preview && std::ranges::count(shown, aids.preview->index) == 0)
        shown.back() = aids.preview->index;
    std::ranges::sort(shown);
    return shown;
}

/// The rule of the pile in question, in full if that fits on a line.
Prose rule_note(const SumGame& game, std::size_t pile) {
    constexpr std::size_t longest = 56;
    const std::string words = in_words(game.rule(pile));
    if (words.size() > longest) return {};
    return {{fmt::format("pile {}: {}", pile, words), Role::dimmed}};
}

/// The narrowest legal move that takes stones evenly from both sides of a place, and so leaves
/// at most `before` and `after` stones there.
std::optional<Move> centred_move(const SumGame& game, std::size_t pile, Count before, Count after) {
    const Count widest = std::min<Count>({before, after, game.rule(pile).digits.size()});
    for (Count reach = 0; reach <= widest; ++reach) {
        const Move move =
            before == reach ? Move{pile, after - reach} : Move{pile, before - reach, after - reach};
        if (game.allows(move)) return move;
    }
    return std::nullopt;
}

}  // namespace

Words words(const SumGame& game) {
    return {game.tables.size() == 1 ? "Play: " + short_name(game.rule(0)) : "Play a sum of games",
            "Whoever cannot move loses.", "No move is left.",
            can_split(game) ? "Click a stone or gap, or type: pile, part, part"
                            : "Click a stone, or type: pile, how many"};
}

MoveWording tell(const SumGame& game, const Move& move) {
    if (move.split_off == 0) return tell(NimGame{game.piles}, move);
    // What was taken follows from the parts, and a line has no room for both.
    const std::string what = fmt::format("pile {} into {}", move.index, leaves_phrase(move));
    const Count taken = game.piles[move.index] - move.leaves - move.split_off;
    return {"split " + what, "Splitting " + what,
            taken == 0 ? "Split " + what : fmt::format("Take {}, and split {}", taken, what)};
}

Prose hint(const SumGame& game, const Move& move, int stage) {
    if (stage == 2) {
        return say("There is a winning move in [focus:pile {}]: bring its value down to {}.",
                   move.index, value_after(game, move));
    }
    if (game.piles.size() == 1) return say("Look for a move that leaves [even:value 0].");
    return say("Play Nim on the values, not the sizes. Their largest odd column is [odd:{}].",
               columns_phrase(weight(top_bit(game.values().nim_sum()))));
}

std::vector<Panel> panels(const SumGame& game, const Aids& aids) {
    // Longer numbers need the room that the columns would take.
    constexpr Count most_beside_columns = 999'999;
    Piles values = game.values();
    GamesPanel lanes = lanes_of(game, values.nim_sum(), lanes_in_play(game, aids), aids.offshoots);
    for (Lane& lane : lanes.lanes) lane.has_gaps = game.rule(lane.index).can_split();

    const std::optional<Move> move = aids.preview ? aids.preview : aids.hinted;
    Count changed = 0;
    if (move) lane_at(lanes, move->index).role = Role::focus;
    if (aids.preview || (move && aids.whole_hint)) mark_move(lanes, game, *move);
    if (aids.preview) {
        changed = values[move->index] ^ value_after(game, *move);
        values = values.with(move->index, value_after(game, *move));
        show_nim_sum(lanes, values.nim_sum(), "nim-sum → ");
    }
    if (lanes.folded == 0 && !lanes.lanes.empty())
        lanes.note = rule_note(game, move ? move->index : aids.around);
    if (!aids.columns) hide_values(lanes);
    if (!aids.columns || game.piles.tallest() > most_beside_columns) return {lanes};
    return {lanes,
            value_columns(values, move ? std::optional(move->index) : std::nullopt, changed)};
}

Move typed_move(const SumGame& game, std::span<const Count> numbers) {
    const bool splits = numbers.size() == 3;
    if (numbers.size() != 2 && !splits && can_split(game))
        throw BadInput("Type the pile, then how many to take, or the two parts to leave");
    if (splits && numbers[0] >= game.piles.size()) {
        throw BadInput("There is no pile {}; they run from 0 to {}", numbers[0],
                       game.piles.size() - 1);
    }
    if (splits && (numbers[1] == 0 || numbers[2] == 0))
        throw BadInput("Each part of a split has at least one stone");
    const Move move = splits ? Move{numbers[0], numbers[1], numbers[2]}
                             : typed_move(NimGame{game.piles}, numbers);
    if (game.allows(move)) return move;
    constexpr std::size_t longest = 76;
    const std::string words = in_words(game.rule(move.index));
    throw BadInput("Pile {} does not allow that. Its rule: {}", move.index,
                   words.size() <= longest ? words : short_name(game.rule(move.index)));
}

std::optional<Move> clicked_move(const SumGame& game, const scene::subject::Part& part) {
    if (!part.pile || *part.pile >= game.piles.size()) return std::nullopt;
    const std::size_t pile = *part.pile;
    const Count size = game.piles[pile];
    if (part.gap && *part.gap < size) return centred_move(game, pile, *part.gap, size - *part.gap);
    if (!part.stone || *part.stone >= size) return std::nullopt;
    const auto centred = game.rule(pile).can_split()
                             ? centred_move(game, pile, *part.stone, size - *part.stone - 1)
                             : std::nullopt;
    // As in Nim, a stone goes with all those after it, unless taking it can split the pile.
    const Move cut{pile, *part.stone};
    return game.allows(cut) && !(centred && centred->split_off > 0) ? cut : centred;
}

}  // namespace nimstep::match::arena
