// The first half of the walkthrough: the piles are XORed together, and the result says who wins.

#include <bit>

#include "core/lessons/nim/stage.hpp"

namespace nimstep::lessons::walkthrough {
using namespace games;
using namespace trace;
namespace {

// 1. XOR the piles.

Step opening(const Example& example) {
    Step step =
        show(example,
             {.note = say("A move takes stones from one pile. Each row here is a pile in binary "
                          "digits, or [focus:bits].")},
             say("Two players take turns removing any number of stones from one pile.\n"
                 "Whoever takes the last stone wins. [focus:Can the first player force a win?]"));
    auto& stones = panel_in<PilesPanel>(step.panels);
    stones.badge = say("last stone wins");
    stones.badge_role = Role::plain;
    panel_in<BitsPanel>(step.panels).total.reset();
    return step;
}

Prose parity_note() {
    return say(
        "Under a column goes [odd:1] if its count of 1s is [odd:odd], and [even:0] if it is "
        "[even:even].");
}

Step start(const Example& example) {
    Moment moment{.light = {.summed = 0}, .note = parity_note()};
    Storyboard board(panels_of(example, moment));
    board.panel<PilesPanel>().badge = say("nim-sum = [dimmed:?]");
    send_total(board, {keys::badge_figure(), keys::variable("nim_sum")});

    moment.variables = {{"nim_sum", 0, Role::focus}};
    return show(
        example, moment,
        say("One running total, the [focus:nim-sum], will tell. With no pile counted, it is 0.\n"
            "It records which binary columns hold an odd number of 1s."),
        std::move(board).beats());
}

/// With pile `i` in hand, and the first `summed` piles in the nim-sum.
Moment folding(const Example& example, std::size_t i, std::size_t summed) {
    const bool done = summed > i;
    return {.light = {.around = i, .lit = true, .summed = summed},
            .variables = {{"p", example.piles[i], done ? Role::plain : Role::focus},
                          {"nim_sum", example.piles.xor_between(0, summed),
                           done ? Role::focus : Role::plain}},
            .note = parity_note()};
}

std::string in_binary(Count p) {
    if (p == 0) return "An empty pile has a 0 in every column.";
    if (std::has_single_bit(p))
        return fmt::format("In binary that is a single 1, in {}.", columns_phrase(p));
    if (p >= 1024) return fmt::format("In binary it has a 1 in {}.", columns_phrase(p));
    return fmt::format("{} is {}, so it has a 1 in {}.", p, sum_of_weights(p), columns_phrase(p));
}

Step visit(const Example& example, std::size_t i) {
    const Count p = example.piles[i];
    const Moment moment = folding(example, i, i);
    Storyboard board(panels_of(example, moment));
    Variable& shown = board.panel<CodePanel>().variables.at(1);
    shown.value = i > 0 ? std::optional(example.piles[i - 1]) : std::nullopt;
    row_in(board.panel<BitsPanel>(), pile_key(i)).faint = p;
    board.play({act::copy(keys::pile_size(i), keys::variable("p"))});
    shown.value = p;
    show_as_bits(board, i);
    return show(example, moment,
                say("The pointer p moves to [focus:pile {}], which has {}.\n{}", i,
                    counted(p, "stone"), in_binary(p)),
                std::move(board).beats());
}

std::string what_xor_did(std::size_t i, Count before, Count p) {
    if (p == 0) return "A 0 sends nothing down, so XOR with 0 changes nothing.";
    if (i == 0)
        return "XOR, written ^, goes column by column. Each 1 lands on a 0, and makes it 1.";
    if (p == before) return "Equal numbers cancel: every 1 meets another 1.";
    if ((p & before) == 0) return "No 1 meets another 1, so they all come straight down.";
    return fmt::format("Two 1s meet in {} and cancel. XOR never carries.",
                       columns_phrase(p & before));
}

Question next_sum_question(const Example& example, std::size_t i) {
    const Count p = example.piles[i];
    const Count before = example.piles.xor_between(0, i);
    Moment moment = folding(example, i, i);
    moment.target =
        BitRow{.key = "target", .name = "next sum", .role = Role::focus, .unknown = ~Count{0}};
    return xor_question(say("What is the next nim-sum, [focus:{} ^ {}]?", before, p), before, p,
                        example.width())
        .over(panels_of(example, moment));
}

Step fold(const Example& example, std::size_t i) {
    const Count p = example.piles[i];
    const Count before = example.piles.xor_between(0, i);
    Storyboard board(panels_of(example, folding(example, i, i)));
    drop_ones(board, pile_key(i));
    send_total(board, {keys::badge_figure(), keys::variable("nim_sum")});

    Step step = show(example, folding(example, i, i + 1),
                     say("XOR it into the nim-sum: [focus:{} ^ {} = {}].\n{}", before, p,
                         before ^ p, what_xor_did(i, before, p)),
                     std::move(board).beats());
    if (i > 0) step.question = next_sum_question(example, i);
    return step;
}

// 2. Verdict.

Moment after_the_fold(const Example& example) {
    const auto p =
        example.piles.size() > 0 ? std::optional(example.piles[example.last()]) : std::nullopt;
    return {.light = {.around = example.last()},
            .variables = {{.name = "p", .value = p, .past_its_block = true},
                          {"nim_sum", example.nim_sum, Role::focus}},
            .note = example.move
                        ? say("Some column is [odd:odd], so\n[odd:the player to move wins].")
                        : say("Every column is [even:even], so\n[even:the player to move loses].")};
}

Step verdict(const Example& example) {
    Moment undecided = after_the_fold(example);
    undecided.note = say("Every pile is counted.\n[focus:Who wins?]");
    Storyboard board(panels_of(example, undecided));
    point_at_total(board);
    board.play();

    Step step =
        show(example, after_the_fold(example),
             example.move ? say("The nim-sum is not 0: [odd:{}].\nSo the first player wins, by "
                                "making every column even.",
                                odd_columns_phrase(example.nim_sum))
                          : say("The nim-sum is 0: [even:every column is even], or balanced.\nSo "
                                "the first player loses, if the second plays well."),
             std::move(board).beats());
    step.question =
        either(say("That is every pile. [focus:Who wins], if both play well?"), "The first player",
               "The second player", example.move.has_value(),
               example.move
                   ? "An odd column can be made even, and whoever does that keeps the upper hand."
                   : "Every column is even, so the first player can only unbalance them.")
            .over(panels_of(example, undecided));
    return step;
}

Step no_move(const Example& example) {
    return show(example, after_the_fold(example),
                say("There is no winning move to look for, so the function returns none.\n"
                    "That took one look at each pile, and no search."));
}

Step why_lost(const Example& example) {
    Moment moment{
        .result = say("returned [even:no move]"),
        .note = say(
            "A move changes one row only, so each bit that it flips makes a column [odd:odd].")};
    if (example.piles.tallest() == 0) {
        return with_offer(example,
                          show(example, moment,
                               say("With no stone to take, the first player has already lost.\n"
                                   "Every game of Nim ends here, at [even:nim-sum 0].")));
    }
    std::size_t i = 0;
    while (example.piles[i] == 0) ++i;
    const Count leaves = example.piles[i] - 1;
    moment.light = {.around = i};
    Storyboard board(panels_of(example, moment));
    take_stones(board, i, leaves);
    send_total(board, {keys::badge_figure()});

    moment.played = Change{i, leaves};
    moment.light = {.around = i, .lit = true, .changed = example.piles[i] ^ leaves};
    return with_offer(example,
                      show(example, moment,
                           say("Any move would unbalance a column, and hand over the win.\n"
                               "Take just one stone from pile {}, and [odd:{}].",
                               i, odd_columns_phrase(moment.light.changed)),
                           std::move(board).beats()));
}

}  // namespace

Chapter fold_the_piles(const Example& example) {
    return {"fold",
            "XOR the piles",
            {once("opening", opening, example), once("fold/start", start, example, "start"),
             repeat("fold", example.piles.size(),
                    {each("pile", visit, example, "visit"), each("xor", fold, example, "fold")})}};
}

Chapter give_the_verdict(const Example& example) {
    return {"verdict",
            "Verdict",
            {once("verdict", verdict, example, "verdict"),
             only_if(!example.move, once("verdict/none", no_move, example, "none")),
             only_if(!example.move, once("closing", why_lost, example))}};
}

}  // namespace nimstep::lessons::walkthrough
