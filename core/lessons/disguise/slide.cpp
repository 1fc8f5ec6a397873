// Coins that slide along a strip: the Nim piles are the gaps within pairs.

#include "core/lessons/disguise/story.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons {

using namespace games;
using namespace trace;

namespace embedded {
extern const std::string_view slide_py, slide_cpp, slide_js;
}

namespace {

Question which_square(const Disguise& game, const Move& move) {
    const Change slid = move.only();
    return {.ask = say("So to which square does the coin on [focus:square {}] slide?",
                       game.piles()[slid.index]),
            .accepted = {slid.leaves},
            .mistakes = {{game.in_nim(move).leaves,
                          "That is the gap that it leaves, and not its square."}},
            .otherwise = "It slides as many squares as the Nim pile must lose."};
}

Offer next_strip(const Piles& piles) {
    return next_offer(piles, {{{3, 6, 9}, "the first coin pairs with the wall"},
                              {{4, 5, 11, 12}, "lost, though there is room to move"},
                              {{1, 5, 6, 7, 9, 12, 14}, "four gaps"}});
}

}  // namespace

Trace slide_lesson(const Game& game) {
    using namespace embedded;
    static const disguise::Story story{
        .title = "Nim with sliding coins",
        .view = match::slide_view,
        .rule = {"A move slides one coin to the left, onto or past no other.",
                 "One coin slides [focus:to the left], past no other"},
        .where = {"[focus:Pair the coins], starting from the right. One that is left over pairs "
                  "with the wall.\n"
                  "Only the empty squares within a pair will count.",
                  "[focus:Pair the coins], from the right"},
        .lift = {"The gap within each pair is a Nim pile, with a stone for each empty square.",
                 "A Nim pile is [focus:the empty squares within a pair]"},
        .lowering =
            {"When the right coin of a pair slides, its gap shrinks, and no other pair's changes.\n"
             "So any of these piles can [focus:lose any number of stones], just as in Nim.",
             "The right coin of a pair: [focus:a move of Nim]"},
        .unusual = {"They try what Nim forbids.\nThe left coin of a pair slides, and its Nim pile "
                    "gets [focus:larger].",
                    "The left coin of a pair: [focus:a pile grows]"},
        .answer = {"The winner [focus:follows with its partner], by the same number of squares.\n"
                   "The piles are as they were, and the coins are nearer the wall.",
                   "Its partner [focus:follows]"},
        .unusual_move = disguise::raising_move,
        .balanced = {3, 6, 7, 10},
        .move_question = which_square,
        .listings = listings_of(slide_py, slide_cpp, slide_js),
        .loop = "every other gap, from the right",
        .offer = next_strip};
    return disguise::tell(story, game);
}

}  // namespace nimstep::lessons
