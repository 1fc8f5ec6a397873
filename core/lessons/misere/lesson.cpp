// The last stone loses: play as in Nim until one large pile is left, then leave an odd count of 1s.

#include <utility>

#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/play_out.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;
namespace {

/// A position, with all that takes a pass over its piles.
struct Example {
    Piles piles;
    bool borrowed = false;
    std::size_t large = 0;
    std::size_t ones = 0;
    std::size_t first_one = 0;
    Solution solution;
    Change move;  ///< The winning move, if the solution has one.

    Piles after(Count leaves) const { return piles.with(move.index, leaves); }
    Spotlight light() const { return {.around = move.index, .lit = true}; }
};

Example opened(const Piles& piles, bool borrowed = false) {
    Example example{piles, borrowed, misere::count_large(piles)};
    for (std::size_t i = 0; i < piles.size(); ++i) {
        if (piles[i] != 1) continue;
        if (example.ones == 0) example.first_one = i;
        ++example.ones;
    }
    example.solution = misere::solve(piles);
    example.move = example.solution.change().value_or(Change{});
    return example;
}

Example own_if(bool suits, const Example& own, Position otherwise) {
    return suits ? own : opened(Piles(std::move(otherwise)), true);
}

std::string origin(const Example& example) {
    if (!example.borrowed) return "Your position is of this kind.";
    return fmt::format("Yours is not like that, so [focus:borrow {}].",
                       spelled(example.piles.position()));
}

std::string ones_phrase(std::size_t count) { return counted(count, "pile") + " of 1"; }

Step show(const Piles& piles, Prose narration, Prose note, const Spotlight& light = {}) {
    BitsPanel columns = columns_of(piles, light);
    columns.note = std::move(note);
    return {.narration = std::move(narration),
            .panels = {stones_of(piles, light), columns},
            .piles = piles};
}

Step asking(Question question, Step step) {
    step.question = std::move(question);
    return step;
}

std::string why(const Example& example) {
    if (example.large > 1) {
        return fmt::format("With several large piles it is as in Nim, and the nim-sum is {}0.",
                           example.solution.nim_sum == 0 ? "" : "not ");
    }
    if (example.large == 1)
        return "With one large pile, the first player can leave an odd count of 1s.";
    if (example.ones == 0) return "No stone is left, so the other player must have taken the last.";
    return fmt::format("The count of 1s is {}, so the last stone falls to the {} player.",
                       example.ones % 2 == 0 ? "even" : "odd", player(example.ones - 1));
}

Prose verdict(const Example& example) {
    return say("{}\nSo the first player {}.", why(example),
               example.solution.first_player_wins ? "[focus:wins]" : "[focus:loses]");
}

Question who_wins(const Example& example) {
    return either(say("The last stone loses. Who wins from here, with best play?"), "First player",
                  "Second player", example.solution.first_player_wins, why(example));
}

/// For a position with one large pile, whose winning move is `move`.
Question switch_question(const Change& move) {
    return {.ask = say("To win, how many stones should stay in [focus:pile {}]?", move.index),
            .accepted = {move.leaves},
            .mistakes = {{move.leaves ^ 1U,
                          "That is Nim's move. It leaves an even count of 1s, so "
                          "the last stone would be yours."}},
            .otherwise = "Leave 0 or 1. If the pile stays large, your opponent gets this choice."};
}

// 1. The changed rule.

Step opening(const Example& example) {
    return show(
        example.piles,
        say("Two players take turns removing any number of stones from one pile.\nBut in "
            "misère Nim, [focus:whoever takes the last stone loses]."),
        say("The nim-sum is the XOR of the piles. In ordinary Nim, you win by leaving it at "
            "[even:0]."));
}

Step plan(const Example& example) {
    return show(example.piles,
                say("Does that just swap the winner? Hardly ever. It depends on the large piles.\n"
                    "Call a pile [focus:large] if it has 2 stones or more. Your position has {}.",
                    example.large == 0 ? "none" : counted(example.large, "large pile")),
                say("There are three cases: no large pile, one, and several."));
}

// 2. Piles of 1.

Step only_ones(const Example& example) {
    return show(example.piles,
                say("First, suppose that there are only piles of 1. {}\nNobody has a choice: every "
                    "move takes exactly one stone.",
                    origin(example)),
                say("There {} {}.", example.ones == 1 ? "is" : "are", ones_phrase(example.ones)),
                {.around = example.first_one});
}

Prose ones_rule() { return say("[focus:No large pile:] an even count of 1s wins."); }

Step count_ones(const Example& example) {
    return asking(who_wins(example), show(example.piles, verdict(example), ones_rule(),
                                          {.around = example.first_one}));
}

Step opposite(const Example& example) {
    const bool even = example.ones % 2 == 0;
    return show(even ? example.piles : example.piles.with(example.first_one, 0),
                say("{} has nim-sum 0, and wins: [focus:the opposite of Nim].\nThat "
                    "holds for no stones too: your opponent took the last, so you have won.",
                    even ? "This even count" : "One move on, the count is even. It"),
                ones_rule(), {.around = example.first_one, .lit = !even});
}

// 3. One large pile.

Step one_large(const Example& example) {
    Spotlight light = example.light();
    light.target = example.move.leaves ^ 1U;
    return show(
        example.piles,
        say("Next, exactly one large pile. {}\nNim's usual move would [focus:cut pile {} to "
            "{}], to make the nim-sum 0.",
            origin(example), example.move.index, counted(*light.target, "stone")),
        say("Beside the large pile: {}.", ones_phrase(example.ones)), light);
}

Step usual_move(const Example& example) {
    const Count leaves = example.move.leaves ^ 1U;
    const std::size_t ones = example.ones + leaves;
    const std::string result =
        ones == 0 ? "That takes the last stone."
                  : fmt::format("That hands over {}, an even count, so the last stone is yours.",
                                ones_phrase(ones));
    return asking(either(say("Does Nim's usual move still win, now that the last stone loses?"),
                         "It wins", "It loses", false, result),
                  show(example.after(leaves), say("{}\n[odd:The usual move loses.]", result),
                       ones_rule(), example.light()));
}

Step think_again(const Example& example) {
    return show(example.piles,
                say("Put the stones back. A large pile gives you a choice that a pile of 1 does "
                    "not:\nyou decide how many piles of 1 your opponent faces."),
                say("Beside the large pile: {}.", ones_phrase(example.ones)), example.light());
}

Prose one_large_rule() { return say("[focus:One large pile:] win by leaving an odd count of 1s."); }

Step leave_odd(const Example& example) {
    return asking(switch_question(example.move),
                  show(example.after(example.move.leaves),
                       say("[focus:Cut pile {} to {}] instead. That leaves {}, an odd count.\nThe "
                           "last stone falls to your opponent. Call this move [focus:the switch].",
                           example.move.index, counted(example.move.leaves, "stone"),
                           ones_phrase(example.ones + example.move.leaves)),
                       one_large_rule(), example.light()));
}

Step never_zero(const Example& example) {
    Spotlight light = example.light();
    light.changed = weight(top_bit(example.piles[example.move.index]));
    return show(example.piles,
                say("Look back at the large pile: its top bit is alone in {}.\nSo with exactly one "
                    "large pile, [odd:the nim-sum is never 0].",
                    columns_phrase(light.changed)),
                one_large_rule(), light);
}

// 4. Several large piles.

Step several(const Example& example) {
    return show(example.piles,
                say("Last, several large piles. {}\nA move changes one pile, so in time a player "
                    "faces exactly one, and wins by the switch.",
                    origin(example)),
                say("There are {}.", counted(example.large, "large pile")));
}

Prose several_rule() { return say("[focus:Several large piles:] play as in Nim."); }

Step switch_falls(const Example& example) {
    return show(example.piles,
                say("Keep leaving nim-sum 0, as in Nim, and you can never leave exactly one large "
                    "pile.\nYour opponent must do it. So [focus:the switch always falls to Nim's "
                    "winner]."),
                several_rule());
}

Step as_in_nim(const Example& example) {
    return asking(who_wins(example), show(example.piles, verdict(example), several_rule()));
}

// 5. A game.

struct PlayedOut {
    PlayOut play;
    std::string origin;
    std::size_t switch_turn = 0;
};

PlayedOut match_of(const Example& example) {
    const Example played = own_if(PlayOut::suits(example.piles), example, {3, 4, 5});
    PlayedOut match{{played.piles, Ending::last_stone_loses},
                    PlayOut::suits(example.piles)
                        ? "Now play this position to the end."
                        : "Your game has too many piles to watch, so [focus:borrow 3 4 5]."};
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
    Step step = play.show(turn + 1, say("{}.\n{}", play.told(turn), comment(match, turn)));
    const Piles& before = play.after(turn);
    const Change& move = play.move(turn);
    if (turn >= match.switch_turn) {
        const std::size_t at = match.switch_turn + 1;
        std::get<PlotPanel>(step.panels.back()).mark = PlotMark{at, at, "the switch"};
    }
    if (turn == match.switch_turn) {
        step.question = switch_question(move);
    } else if (turn < 2 && turn < match.switch_turn && before.nim_sum() != 0 &&
               all_columns_show(before)) {
        step.question = target_question(
            say("To win, how many stones should stay in [focus:pile {}]?", move.index),
            before[move.index], before.nim_sum(), top_bit(before.tallest()) + 1);
    }
    return step;
}

// 6. Your position.

Prose whole_rule() {
    return say(
        "Play as in Nim, unless your move would leave only piles of 1. Then leave an odd "
        "count of them.");
}

Step own_verdict(const Example& example) {
    return show(example.piles, verdict(example), whole_rule(), {.around = example.move.index});
}

Step closing(const Example& example) {
    Spotlight light;
    std::string advice = example.solution.first_player_wins
                             ? "The game is won with no move to make."
                             : "No move can save it against best play.";
    if (example.solution.move) {
        light = {.around = example.move.index, .lit = true, .target = example.move.leaves};
        advice =
            fmt::format("To win, [focus:take {} from pile {}].",
                        counted(example.piles[example.move.index] - example.move.leaves, "stone"),
                        example.move.index);
    }
    Step step = show(example.piles,
                     say("{}\nThe winner differs from Nim's only when no pile is large.", advice),
                     whole_rule(), light);
    step.offer = next_offer(example.piles, {{{2, 2}, "it is lost under both rules"},
                                            {{1, 1}, "it is lost in Nim, and won here"},
                                            {{3, 5, 7}, "the switch comes late"}});
    return step;
}

Chapter change_the_rule(const Example& example) {
    return {"rule",
            "The changed rule",
            {once("opening", opening, example), once("plan", plan, example)}};
}

Chapter count_the_ones(const Example& example) {
    return {"ones",
            "Piles of 1",
            {once("ones/start", only_ones, example), once("ones/verdict", count_ones, example),
             once("ones/rule", opposite, example)}};
}

Chapter make_the_switch(const Example& example) {
    return {"one",
            "One large pile",
            {once("one/start", one_large, example), once("one/usual", usual_move, example),
             once("one/again", think_again, example), once("one/switch", leave_odd, example),
             once("one/sum", never_zero, example)}};
}

Chapter play_as_in_nim(const Example& example) {
    return {"several",
            "Several large piles",
            {once("several/start", several, example), once("several/why", switch_falls, example),
             once("several/verdict", as_in_nim, example)}};
}

Chapter play_it_out(const PlayedOut& match) {
    return {"play",
            "Play it out",
            {once("play/start", kick_off, match),
             repeat("play", match.play.size(), {each("move", take_turn, match)})}};
}

Chapter give_the_verdict(const Example& example) {
    return {"verdict",
            "Back to your position",
            {once("verdict", own_verdict, example), once("closing", closing, example)}};
}

}  // namespace

Trace misere_lesson(const Piles& piles) {
    const Example own = opened(piles);
    const Example with_several = own_if(own.large > 1, own, {3, 4, 5});
    return {"What if the last stone loses?",
            {
                change_the_rule(own),
                count_the_ones(own_if(own.large == 0 && own.ones > 0, own, {1, 1, 1})),
                make_the_switch(own_if(own.large == 1, own, {1, 1, 4})),
                play_as_in_nim(with_several),
                play_it_out(match_of(with_several)),
                give_the_verdict(own),
            }};
}

}  // namespace nimstep::lessons
