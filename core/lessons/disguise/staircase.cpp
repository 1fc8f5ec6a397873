// Stones that go down a staircase: the Nim piles are the odd stairs.

#include "core/games/disguise/staircase.hpp"

#include "core/lessons/disguise/story.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons {

using namespace games;
using namespace trace;

namespace embedded {
extern const std::string_view staircase_py, staircase_cpp, staircase_js;
}

namespace {

Question how_many_go_down(const Disguise& game, const Move& move) {
    const Change& from = move.changes.front();
    return {.ask = say("So how many stones go down from [focus:stair {}]?", from.index),
            .accepted = {game.piles()[from.index] - from.leaves},
            .mistakes = {{from.leaves, "That is how many stay."}},
            .otherwise = "As many go down as the Nim pile must lose.",
            .clicks = by_taking(game.piles(), from.index, Counting::taken)};
}

Offer next_staircase(const Piles& piles) {
    return next_offer(piles, {{{0, 3, 9, 3}, "lost, however many stand on stair 2"},
                              {{4, 1, 0, 6, 2, 5}, "three odd stairs"},
                              {{0, 0, 7}, "no odd stair has a stone"}});
}

}  // namespace

Trace staircase_lesson(const Game& game) {
    using namespace embedded;
    static const disguise::Story story{
        .title = "Nim on a staircase",
        .view = match::staircase_view,
        .rule = {"A move takes any number of stones from one stair to the stair below.",
                 "Any number of stones go [focus:one stair down]"},
        .where = {"Count up from the floor, and look only at the [focus:odd stairs]: 1, 3, 5 and "
                  "so on.\n"
                  "Every move goes from an odd stair, or to one.",
                  "Look only at the [focus:odd stairs]"},
        .lift = {"Each odd stair is a Nim pile. Stones on the even ones do not count.",
                 "A Nim pile is [focus:the stones on an odd stair]"},
        .lowering =
            {"Stones that go down from an odd stair land on an even one, and stop counting.\n"
             "So any of these piles can [focus:lose any number of stones], just as in Nim.",
             "Down from an odd stair: [focus:a move of Nim]"},
        .unusual = {"They try what Nim forbids.\nStones from an even stair make a Nim pile "
                    "[focus:larger].",
                    "Down from an even stair: [focus:a pile grows]"},
        .answer = {"The winner [focus:passes the same stones on], down to the next even stair.\n"
                   "The piles are as they were, and the stones are nearer the floor.",
                   "What comes down is [focus:passed on]"},
        .unusual_move = disguise::raising_move,
        .balanced = {0, 2, 3, 2},
        .move_question = how_many_go_down,
        .listings = listings_of(staircase_py, staircase_cpp, staircase_js),
        .loop = "every other stair",
        .offer = next_staircase};
    return disguise::tell(story, game);
}

}  // namespace nimstep::lessons
