// The second half of the walkthrough: a pile whose target is lower, and the move to that target.

#include <bit>

#include "core/lessons/nim/stage.hpp"

namespace nimstep::lessons::walkthrough {
using namespace games;
using namespace trace;
namespace {

// 3. Find the move.

/// With pile `i` in hand and its row copied, and the target of the pile before still in its box.
Moment trying(const Example& example, std::size_t i) {
    const auto old_target = i > 0 ? std::optional(example.target(i - 1)) : std::nullopt;
    return {.light = {.around = i, .lit = true},
            .variables = {{"i", i, Role::focus},
                          {"p", example.piles[i], Role::focus},
                          {"nim_sum", example.nim_sum},
                          {"target", old_target, Role::dimmed, true}},
            .target = BitRow{"target", "copy", example.piles[i]}};
}

Moment aiming(const Example& example, std::size_t i) {
    const Count target = example.target(i);
    return {.light = {.around = i, .lit = true},
            .variables = {{"i", i},
                          {"p", example.piles[i]},
                          {"nim_sum", example.nim_sum},
                          {"target", target, Role::focus}},
            .target = BitRow{.key = "target",
                             .name = "target",
                             .value = target,
                             .role = Role::focus,
                             .marked = example.nim_sum},
            .beside = TargetPile{i, target}};
}

Moment tested(const Example& example, std::size_t i) {
    Moment moment = aiming(example, i);
    moment.light.target = example.target(i);
    moment.beside->verdict = {example.target(i) < example.piles[i] ? "lower ✓" : "higher ×",
                              Role::focus};
    return moment;
}

Step try_pile(const Example& example, std::size_t i) {
    Moment before = trying(example, i);
    before.target.reset();
    before.note = say("Which size would make every column [even:even]?");
    before.variables.at(1).value = example.piles[i > 0 ? i - 1 : example.last()];
    Storyboard board(panels_of(example, before));
    board.play({act::copy(keys::pile_size(i), keys::variable("p"))});
    board.panel<CodePanel>().variables.at(1).value = example.piles[i];
    lift_row(board, pile_key(i));
    return show(
        example, trying(example, i),
        say("{} [focus:pile {}], which has {}.\nWhat size would it need for every column to be "
            "even?",
            i == 0 ? "Now find the move. Try" : "On to", i, counted(example.piles[i], "stone")),
        std::move(board).beats());
}

Question size_question(const Example& example, std::size_t i) {
    Moment moment = trying(example, i);
    moment.target =
        BitRow{.key = "target", .name = "target", .role = Role::focus, .unknown = ~Count{0}};
    return target_question(say("What size would make every column even for [focus:pile {}]?", i),
                           example.piles[i], example.nim_sum, example.width())
        .over(panels_of(example, moment));
}

Step aim(const Example& example, std::size_t i) {
    Storyboard board(panels_of(example, trying(example, i)));
    raise_ones(board);
    board.play({}, 0.8F);
    board.panels() = panels_of(example, aiming(example, i));
    board.panel<CodePanel>() = std::get<CodePanel>(panels_of(example, trying(example, i)).front());
    board.play({act::split(keys::target_size(), {keys::variable("target")})});

    const char* const flips =
        std::has_single_bit(example.nim_sum) ? "the one odd column" : "each odd column";
    Step step = show(example, aiming(example, i),
                     say("XOR the nim-sum into it: [focus:{} ^ {} = {}].\nThat flips its bit in "
                         "{}, and gives the target size.",
                         example.piles[i], example.nim_sum, example.target(i), flips),
                     std::move(board).beats());
    step.question = size_question(example, i);
    return step;
}

Step test(const Example& example, std::size_t i) {
    const Count p = example.piles[i];
    const Count target = example.target(i);
    Storyboard board(panels_of(example, aiming(example, i)));
    board.play({act::point(keys::target_size()), act::point(keys::pile_size(i))});
    board.play();

    Step step = show(example, tested(example, i),
                     target < p ? say("[focus:{} is less than {}], so this pile works.\nIt can "
                                      "reach its target by giving up stones.",
                                      target, p)
                                : say("[focus:{} is not less than {}], so this pile fails.\nIt "
                                      "would have to gain {}, and a move can only take.",
                                      target, p, counted(target - p, "stone")),
                     std::move(board).beats());
    step.question =
        either(say("Can [focus:pile {}] reach its target in one move?", i), "Yes", "No", target < p,
               target < p
                   ? fmt::format("A move takes any number of stones, and {} is less than {}.",
                                 target, p)
                   : fmt::format("A move only takes stones, and {} is more than {}.", target, p))
            .over(panels_of(example, aiming(example, i)));
    return step;
}

// 4. Make it.

Step answer(const Example& example) {
    const auto [i, leaves, split_off] = *example.move;
    Moment moment = tested(example, i);
    moment.variables.front().role = Role::focus;
    Storyboard board(panels_of(example, moment));
    board.play({act::point(keys::variable("i")), act::point(keys::variable("target"))}, 1.3F);
    board.play({}, 0.6F);
    const Count taken = example.piles[i] - leaves;
    Step step =
        show(example, moment,
             say("The winning move: [focus:take {} from pile {}].\nThe target, {}, is how many "
                 "to leave, not how many to take.",
                 counted(taken, "stone"), i, leaves),
             std::move(board).beats());
    auto& stones = panel_in<PilesPanel>(step.panels);
    stones.badge = say("take [odd:{}], leave [focus:{}]", taken, leaves);
    stones.badge_role = Role::plain;
    return step;
}

Moment after_the_move(const Example& example) {
    return {
        .light = {.around = example.move->index, .lit = true, .changed = example.nim_sum},
        .played = example.move,
        .result = say("returned pile [focus:{}], leave [focus:{}]", example.move->index,
                      example.move->leaves),
        .note = say("Every column is [even:even], so\n[even:the opponent, who must move, loses].")};
}

Step take(const Example& example) {
    const auto [i, leaves, split_off] = *example.move;
    Moment before = tested(example, i);
    before.result = after_the_move(example).result;
    before.beside.reset();
    Storyboard board(panels_of(example, before));
    take_stones(board, i, leaves);
    send_total(board, {keys::badge_figure()});

    return show(example, after_the_move(example),
                example.move_ends_it
                    ? say("That took the last stone, so the first player has won.\nEvery game ends "
                          "here, at [even:nim-sum 0].")
                    : say("That leaves {}, with [even:nim-sum 0]: every column is even.\n"
                          "Restore that after each reply, and the last stone is yours.",
                          position_or(example.piles.with(i, leaves), "a balanced position")),
                std::move(board).beats());
}

Step closing(const Example& example) {
    const std::string count =
        example.winning_moves == 1
            ? "That was [focus:the only winning move]."
            : fmt::format(
                  "That was the first of [focus:{} winning moves], each in a different pile.",
                  example.winning_moves);
    const auto [i, leaves, split_off] = *example.move;
    Moment moment = after_the_move(example);
    moment.note = say("[focus:{}:]\npile {}, from {} down to {}.",
                      example.winning_moves == 1
                          ? "The only winning move"
                          : fmt::format("The first of {} winning moves", example.winning_moves),
                      i, example.piles[i], leaves);
    Storyboard board(panels_of(example, moment));
    board.play({act::point(keys::pile_size(i)), act::point(keys::row_label(pile_key(i)))}, 1.3F);
    return with_offer(
        example,
        show(example, moment,
             say("{}\nFinding it took two passes over the piles, one running total, and no search.",
                 count),
             std::move(board).beats()));
}

}  // namespace

Chapter find_the_move(const Example& example) {
    return {"search",
            "Find the move",
            {repeat("search", example.move ? example.move->index + 1 : 0,
                    {each("pile", try_pile, example, "try"), each("target", aim, example, "target"),
                     each("test", test, example, "test")})}};
}

Chapter make_the_move(const Example& example) {
    if (!example.move) return {};
    return {"move",
            "Make it",
            {once("move/return", answer, example, "return"), once("move/take", take, example),
             once("closing", closing, example)}};
}

}  // namespace nimstep::lessons::walkthrough
