#include "core/lessons/proof/chapters.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/play_out.hpp"

namespace nimstep::lessons {
using namespace trace;
namespace {

/// Later replies would only repeat the question.
constexpr std::size_t turns_with_questions = 6;

struct Example {
    PlayOut play;
    std::string origin;
};

Step start(const Example& example) {
    const bool balanced = example.play.after(0).nim_sum() == 0;
    return example.play.show(0,
                             say("{}, and plot the nim-sum.\nIt starts {}, so the {} player can do "
                                 "the balancing.",
                                 example.origin, balanced ? "[even:at 0]" : "[odd:above 0]",
                                 balanced ? "second" : "first"));
}

Step take_turn(const Example& example, std::size_t turn) {
    const PlayOut& play = example.play;
    const Piles& before = play.after(turn);
    if (before.nim_sum() == 0) {
        return play.take_turn(turn, say("{}.\nLike any move from 0, that [odd:unbalances] the "
                                        "columns (fact 2).",
                                        play.told(turn)));
    }
    Step step = play.take_turn(turn, say("{}.\nThat [even:balances] the columns: the nim-sum is 0 "
                                         "(fact 3).",
                                         play.told(turn)));
    if (turn < turns_with_questions && all_columns_show(before)) {
        const std::size_t i = play.move(turn).index;
        step.question =
            target_question(
                say("The balancing move is in [focus:pile {}]. How many stones stay?", i),
                before[i], before.nim_sum(), top_bit(before.tallest()) + 1)
                .over(play.before_turn(turn));
    }
    return step;
}

/// The whole game, with the last move marked.
Step played_out(const PlayOut& play, Prose narration) {
    Step step = play.show(play.size(), std::move(narration));
    panel_in<PlotPanel>(step.panels).mark = {
        play.size(), play.size(), fmt::format("the {} player wins", player(play.size() - 1))};
    return step;
}

Step no_stones_left(const Example& example) {
    const std::size_t moves = example.play.size();
    Step step = played_out(example.play,
                           say("Stones only decrease, so play must reach the empty board, "
                               "which is a 0 (fact 1).\nOnly the {0} player ever moves to 0, so "
                               "[focus:the {0} player takes the last stone].",
                               player(moves - 1)));
    std::vector<Act> zeros;
    for (std::size_t move = 2 - moves % 2; move <= moves; move += 2)
        zeros.push_back(act::point(keys::plot_point(move)));
    const std::vector<Panel> unmarked = example.play.show(moves, {}).panels;
    step.beats = {{unmarked, std::move(zeros), 1.6F}, {unmarked}};
    return step;
}

Step name_it(const Example& example) {
    Step step = played_out(
        example.play,
        say("The winner keeps one thing true on every turn. Such a thing is called an "
            "[focus:invariant].\n"
            "A 0 is good for the Previous player, so it is called a [even:P-position]."));
    step.panels.emplace_back(
        FormulaPanel{say("The [focus:invariant]: the winner always leaves [even:0]")});
    return step;
}

}  // namespace

Chapter play_all_the_way_down(const Piles& piles) {
    const char* const trouble = piles.tallest() == 0 ? "no stones" : "too many piles to watch";
    const Example example =
        PlayOut::suits(piles)
            ? Example{{piles, games::Ending::last_stone_wins}, "Now play your position to the end"}
            : Example{
                  {Piles({3, 4, 5}), games::Ending::last_stone_wins},
                  fmt::format("Your game has {}, so [focus:borrow 3, 4, 5]. Play it out", trouble)};
    return {"play",
            "All the way down",
            {afresh(once("play/start", start, example)),
             repeat("play", example.play.size(), {each("move", take_turn, example)}),
             once("play/end", no_stones_left, example), once("play/invariant", name_it, example)}};
}

}  // namespace nimstep::lessons
