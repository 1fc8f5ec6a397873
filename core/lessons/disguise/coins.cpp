// Coins that are turned over: each head is a Nim pile the size of its place.

#include "core/lessons/disguise/story.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons {

using namespace games;
using namespace trace;

namespace embedded {
extern const std::string_view coins_py, coins_cpp, coins_js;
}

namespace {

/// Heads whose places XOR to 0 are three at least, if there are any.
std::optional<Move> turning_two_heads(const Disguise& game) {
    return game.piles().size() < 3 ? std::nullopt : game.move_making(2, game.piles()[1]);
}

Question which_other_coin(const Disguise& game, const Move& move) {
    return {.ask = say("Turn the head in [focus:place {}]. Which other place too, or 0 for none?",
                       game.piles()[move.only().index]),
            .accepted = {move.only().leaves},
            .otherwise = "The coin to turn is in the place of the pile's new size."};
}

Offer next_row(const Piles& piles) {
    return next_offer(piles, {{{1, 2, 4, 7}, "HHTHTTH, which is lost"},
                              {{1, 4, 5, 6}, "the winning move turns two heads"},
                              {{9}, "one head, far to the right"}});
}

}  // namespace

Trace coins_lesson(const Game& game) {
    using namespace embedded;
    static const disguise::Story story{
        .title = "Nim with turning coins",
        .view = match::coins_view,
        .rule = {"A move turns a head over, and if you like one more coin, anywhere to its left.",
                 "Turn [focus:a head], and perhaps one coin to its left"},
        .where = {"Number the places from 1, and look only at the [focus:heads].\nA tail can start "
                  "no move.",
                  "Look only at the [focus:heads]"},
        .lift = {"A head is a Nim pile, with a stone for each place up to its own.",
                 "A head in place k is [focus:a Nim pile of k]"},
        .lowering = {"Turn a head and a tail, and the head has moved left. Turn it alone, and it "
                     "has gone.\n"
                     "So any of these piles can [focus:lose any number of stones], just as in Nim.",
                     "A head goes left: [focus:a move of Nim]"},
        .unusual = {"They turn [focus:two heads], and two piles go at once.\nBut that is one pile "
                    "made equal to another, and equal piles cancel.",
                    "Two heads: [focus:equal piles cancel]"},
        .answer = {"So it was a move of Nim after all, and it spoilt the 0.\nThe winner "
                   "[focus:makes the nim-sum 0 again], as always.",
                   "The nim-sum goes [focus:back to 0]"},
        .unusual_move = turning_two_heads,
        .balanced = {1, 2, 3},
        .move_question = which_other_coin,
        .listings = listings_of(coins_py, coins_cpp, coins_js),
        .loop = "the places of the heads",
        .offer = next_row};
    return disguise::tell(story, game);
}

}  // namespace nimstep::lessons
