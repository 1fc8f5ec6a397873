// A whole game, to watch for the turn of the switch.

#include "core/lessons/misere/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/play_out.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons::last_stone {
using namespace games;
using namespace trace;
namespace {

struct PlayedOut {
    PlayOut play;
    std::string origin;
    std::size_t switch_turn = 0;
};

PlayedOut match_of(const Piles& piles) {
    PlayedOut match =
        PlayOut::suits(piles)
            ? PlayedOut{{piles, Ending::last_stone_loses}, "Now play this position to the end."}
            : PlayedOut{{Piles({3, 4, 5}), Ending::last_stone_loses},
                        "Your game has too many piles to watch, so [focus:borrow 3, 4, 5]."};
    while (misere::count_large(match.play.after(match.switch_turn)) > 1) ++match.switch_turn;
    return match;
}

Step kick_off(const PlayedOut& match) {
    return match.play.show(
        0, say("{}\nWatch for the turn when only one large pile is left.", match.origin));
}

std::string comment(const PlayedOut& match, std::size_t turn) {
    if (turn + 1 == match.play.size()) {
        return fmt::format("That was the last stone, so [focus:the {} player wins].",
                           player(turn + 1));
    }
    if (turn > match.switch_turn) return "Only piles of 1 are left, so there is no real choice.";
    if (turn == match.switch_turn)
        return "[focus:The switch:] it leaves an odd count of 1s, and nim-sum 1 in place of 0.";
    if (turn + 1 == match.switch_turn) return "That leaves [focus:just one large pile].";
    return match.play.after(turn).nim_sum() == 0
               ? "As in Nim, any move from 0 makes some column [odd:odd]."
               : "Several piles are large, so this is Nim's move, to [even:nim-sum 0].";
}

Step take_turn(const PlayedOut& match, std::size_t turn) {
    const PlayOut& play = match.play;
    Step step = play.take_turn(turn, say("{}.\n{}", play.told(turn), comment(match, turn)));
    const Piles& before = play.after(turn);
    const Change& move = play.move(turn);
    if (turn + 1 == match.switch_turn)
        panel_in<PlotPanel>(step.panels).mark = PlotMark{turn + 1, turn + 1, "one large pile"};
    if (turn >= match.switch_turn) {
        const std::size_t at = match.switch_turn + 1;
        const PlotMark mark{at, at, "the switch"};
        panel_in<PlotPanel>(step.panels).mark = mark;
        for (Beat& beat : step.beats) {
            if (turn > match.switch_turn) panel_in<PlotPanel>(beat.panels).mark = mark;
        }
    }
    if (turn + 1 == play.size()) {
        auto& stones = panel_in<PilesPanel>(step.panels);
        step.beats.push_back({step.panels});
        stones.badge = say("{} player [even:loses]", player(turn));
    }
    if (turn == match.switch_turn) {
        step.question = switch_question(before, move);
    } else if (turn < 2 && turn < match.switch_turn && before.nim_sum() != 0 &&
               all_columns_show(before)) {
        step.question = target_question(
            say("To win, how many stones should stay in [focus:pile {}]?", move.index),
            before[move.index], before.nim_sum(), top_bit(before.tallest()) + 1);
    }
    if (step.question) step.question->picture = play.before_turn(turn);
    return step;
}

}  // namespace

Chapter play_it_out(const Piles& piles) {
    const PlayedOut match = match_of(piles);
    return {"play",
            "Play it out",
            {afresh(once("play/start", kick_off, match), !PlayOut::suits(piles)),
             repeat("play", match.play.size(), {each("move", take_turn, match)})}};
}

}  // namespace nimstep::lessons::last_stone
