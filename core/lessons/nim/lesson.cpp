// The algorithm, line by line: fold the piles, give the verdict, find the move, make it.

#include <algorithm>

#include "core/games/nim.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;

namespace embedded {
extern const std::string_view nim_py, nim_cpp, nim_js;
}

namespace {

struct Example {
    Piles piles;
    Count nim_sum = 0;
    std::optional<Change> move;
    bool move_ends_it = false;
    std::size_t winning_moves = 0;
    Count tallest = 0;  ///< Of the piles, and of the targets that the search will try.
    std::shared_ptr<const Listings> listings;

    Count target(std::size_t i) const { return nim::target(piles[i], nim_sum); }
    int width() const { return top_bit(piles.tallest()) + 1; }
    std::size_t last() const { return std::max<std::size_t>(piles.size(), 1) - 1; }
};

/// What a step has to say, before it is set out in panels.
struct Moment {
    Prose narration;
    Spotlight light;
    std::optional<Change> played;
    std::vector<Variable> variables;
    Prose result;
    std::vector<BitRow> working;
    Prose note;
    std::optional<Question> question;
};

std::vector<Variable> variables(std::initializer_list<Variable> set) {
    std::vector<Variable> all{{"i"}, {"p"}, {"nim_sum"}, {"target"}};
    for (const Variable& one : set) *std::ranges::find(all, one.name, &Variable::name) = one;
    return all;
}

Step show(const Example& example, const Moment& moment) {
    const Piles piles = moment.played
                            ? example.piles.with(moment.played->index, moment.played->leaves)
                            : example.piles;
    const bool pointing = moment.light.lit && moment.result.empty();

    PilesPanel stones = stones_of(piles, moment.light);
    stones.tallest = example.tallest;
    stones.pointer = "p";
    BitsPanel columns = columns_of(piles, moment.light);
    columns.working = moment.working;
    columns.note = moment.note;
    if (moment.light.summed && pointing) columns.focus_bit = top_bit(piles[moment.light.around]);
    const CodePanel code{example.listings, moment.variables, example.tallest, moment.result};

    return {.narration = moment.narration,
            .panels = {code, stones, columns},
            .piles = piles,
            .pointer = pointing ? std::optional(moment.light.around) : std::nullopt,
            .question = moment.question};
}

// 1. Fold the piles.

Step opening(const Example& example) {
    Step step =
        show(example, {.narration = say("Two players take turns removing any number of stones "
                                        "from one pile.\nWhoever takes the last stone wins. "
                                        "[focus:Can the first player force a win?]"),
                       .variables = variables({}),
                       .note = say("Each row is a pile in binary. Add the headings above its "
                                   "1s to get the pile's size.")});
    std::get<PilesPanel>(step.panels[1]).badge = say("nim-sum = [dimmed:?]");
    std::get<PilesPanel>(step.panels[1]).badge_role = Role::plain;
    std::get<BitsPanel>(step.panels[2]).total.reset();
    return step;
}

Step start(const Example& example) {
    return show(example,
                {.narration = say("One running total, the [focus:nim-sum], will tell. It "
                                  "starts at 0.\nIt records which binary columns hold an odd "
                                  "number of 1s."),
                 .light = {.summed = 0},
                 .variables = variables({{"nim_sum", 0, Role::focus}}),
                 .note = say("Under each column goes 1 if its count of 1s is [odd:odd], and "
                             "0 if it is [even:even].")});
}

std::vector<BitRow> fold_working(Count before, Count p, bool done) {
    return {{"left", "nim_sum", before},
            {"right", "^ p", p, Role::focus},
            {.key = "result",
             .name = "nim_sum",
             .value = before ^ p,
             .marked = p,
             .unknown = done ? 0 : ~Count{0}}};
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
    const Count before = example.piles.xor_between(0, i);
    return show(example,
                {.narration = say("The pointer p moves to [focus:pile {}], which has {}.\n{}", i,
                                  counted(p, "stone"), in_binary(p)),
                 .light = {.around = i, .lit = true, .summed = i},
                 .variables = variables({{"p", p, Role::focus}, {"nim_sum", before}}),
                 .working = fold_working(before, p, false)});
}

std::string what_xor_did(std::size_t i, Count before, Count p) {
    if (i == 0) return "XOR, written ^, works column by column: two different bits give 1, else 0.";
    if (p == 0) return "XOR with 0 changes nothing.";
    if (p == before) return "Equal numbers cancel: every 1 meets another 1.";
    if ((p & before) == 0) return "No 1 meets another 1, so they all come straight down.";
    return fmt::format("Two 1s meet in {} and cancel. XOR never carries.",
                       columns_phrase(p & before));
}

Step fold(const Example& example, std::size_t i) {
    const Count p = example.piles[i];
    const Count before = example.piles.xor_between(0, i);
    return show(
        example,
        {.narration = say("XOR it into the nim-sum: [focus:{} ^ {} = {}].\n{}", before, p,
                          before ^ p, what_xor_did(i, before, p)),
         .light = {.around = i, .lit = true, .summed = i + 1},
         .variables = variables({{"p", p}, {"nim_sum", before ^ p, Role::focus}}),
         .working = fold_working(before, p, true),
         .question = i == 0 ? std::nullopt
                            : std::optional(xor_question(
                                  say("What is the next nim-sum, [focus:{} ^ {}]?", before, p),
                                  before, p, example.width()))});
}

// 2. Verdict.

Moment after_the_fold(const Example& example, Prose narration) {
    const auto p =
        example.piles.size() > 0 ? std::optional(example.piles[example.last()]) : std::nullopt;
    return {.narration = std::move(narration),
            .light = {.around = example.last()},
            .variables = variables({{.name = "p", .value = p, .past_its_block = true},
                                    {"nim_sum", example.nim_sum, Role::focus}}),
            .note = example.move ? say("The Next player to move can win, so this is called an "
                                       "[odd:N-position].")
                                 : say("The Previous player, who has just moved, wins, so this is "
                                       "called a [even:P-position].")};
}

Step verdict(const Example& example) {
    Moment moment = after_the_fold(
        example, example.move
                     ? say("The nim-sum is not 0: [odd:{}].\nSo the first player wins, by "
                           "making every column even.",
                           odd_columns_phrase(example.nim_sum))
                     : say("The nim-sum is 0: [even:every column is even], or balanced.\nSo the "
                           "first player loses, if the second plays well."));
    moment.question = either(
        say("That is every pile. [focus:Who wins], if both play well?"), "The first player",
        "The second player", example.move.has_value(),
        example.move ? "An odd column can be made even, and whoever does that keeps the upper hand."
                     : "Every column is even, so the first player can only unbalance them.");
    return show(example, moment);
}

Step no_move(const Example& example) {
    return show(example,
                after_the_fold(example, say("There is no winning move to look for, so the "
                                            "function returns none.\nThat took O(n) time and "
                                            "O(1) space: one accumulator, no search.")));
}

Step with_offer(const Example& example, Step step) {
    step.offer = next_offer(example.piles, {{{5, 4, 3}, "two piles fail the test"},
                                            {{1, 2, 3}, "the first player loses"},
                                            {{3, 5, 7}, "there are three winning moves"}});
    return step;
}

Step why_lost(const Example& example) {
    Moment moment{.result = say("returned [even:no move]"),
                  .note = say("A move changes one row only, so each bit that it flips makes a "
                              "column [odd:odd].")};
    if (example.piles.tallest() == 0) {
        moment.narration =
            say("With no stone to take, the first player has already lost.\nEvery "
                "game of Nim ends here, at [even:nim-sum 0].");
        return with_offer(example, show(example, moment));
    }
    std::size_t i = 0;
    while (example.piles[i] == 0) ++i;
    const Count flipped = example.piles[i] ^ (example.piles[i] - 1);
    moment.narration =
        say("Any move would unbalance a column, and hand over the win.\nTake just "
            "one stone from pile {}, and [odd:{}].",
            i, odd_columns_phrase(flipped));
    moment.played = Change{i, example.piles[i] - 1};
    moment.light = {.around = i, .lit = true, .changed = flipped};
    return with_offer(example, show(example, moment));
}

// 3. Find the move.

Moment searching(const Example& example, std::size_t i, Prose narration, Role target_role) {
    const Count p = example.piles[i];
    const Count target = example.target(i);
    return {
        .narration = std::move(narration),
        .light = {.around = i, .lit = true, .target = target},
        .variables = variables(
            {{"i", i}, {"p", p}, {"nim_sum", example.nim_sum}, {"target", target, target_role}}),
        .working = {{"left", "p", p, Role::focus},
                    {"right", "^ nim_sum", example.nim_sum, Role::odd},
                    {.key = "result",
                     .name = "target",
                     .value = target,
                     .role = Role::focus,
                     .marked = example.nim_sum}}};
}

Step try_pile(const Example& example, std::size_t i) {
    Moment moment = searching(
        example, i,
        say("{} [focus:pile {}], which has {}.\nWhat size would it need for "
            "every column to be even?",
            i == 0 ? "Now find the move. Try" : "On to", i, counted(example.piles[i], "stone")),
        Role::plain);
    const auto old_target = i > 0 ? std::optional(example.target(i - 1)) : std::nullopt;
    moment.light.target.reset();
    moment.working.back().unknown = ~Count{0};
    moment.variables = variables({{"i", i, Role::focus},
                                  {"p", example.piles[i], Role::focus},
                                  {"nim_sum", example.nim_sum},
                                  {"target", old_target, Role::dimmed, true}});
    return show(example, moment);
}

Step aim(const Example& example, std::size_t i) {
    const char* const flips =
        std::has_single_bit(example.nim_sum) ? "the one odd column" : "each odd column";
    const Prose narration =
        say("XOR the nim-sum into it: [focus:{} ^ {} = {}].\nThat flips its "
            "bit in {}, and gives the target size.",
            example.piles[i], example.nim_sum, example.target(i), flips);
    Moment moment = searching(example, i, narration, Role::focus);
    moment.question =
        target_question(say("What size would make every column even for [focus:pile {}]?", i),
                        example.piles[i], example.nim_sum, example.width());
    return show(example, moment);
}

Step test(const Example& example, std::size_t i) {
    const Count p = example.piles[i];
    const Count target = example.target(i);
    const Prose narration =
        target < p ? say("[focus:{} is less than {}], so this pile works.\nIt can reach its target "
                         "by giving up stones.",
                         target, p)
                   : say("[odd:{} is not less than {}], so this pile fails.\nIt would have to gain "
                         "{}, and a move can only take.",
                         target, p, counted(target - p, "stone"));
    Moment moment = searching(example, i, narration, target < p ? Role::focus : Role::odd);
    moment.question = either(
        say("Can [focus:pile {}] reach its target in one move?", i), "Yes", "No", target < p,
        target < p
            ? fmt::format("A move takes any number of stones, and {} is less than {}.", target, p)
            : fmt::format("A move only takes stones, and {} is more than {}.", target, p));
    return show(example, moment);
}

// 4. Make it.

Step answer(const Example& example) {
    const auto [i, leaves, split_off] = *example.move;
    const Prose narration =
        say("The winning move: [focus:take {} from pile {}].\nThe target, {}, "
            "is how many to leave, not how many to take.",
            counted(example.piles[i] - leaves, "stone"), i, leaves);
    return show(example, searching(example, i, narration, Role::focus));
}

Moment after_the_move(const Example& example, Prose narration) {
    return {.narration = std::move(narration),
            .light = {.around = example.move->index, .lit = true, .changed = example.nim_sum},
            .played = example.move,
            .result = say("returned pile [focus:{}], leave [focus:{}]", example.move->index,
                          example.move->leaves),
            .note = say("The Previous player, who has just moved, wins, so this is called a "
                        "[even:P-position].")};
}

Step take(const Example& example) {
    const Piles left = example.piles.with(example.move->index, example.move->leaves);
    if (example.move_ends_it) {
        return show(example, after_the_move(
                                 example, say("That took the last stone, so the first player has "
                                              "won.\nEvery game ends here, at [even:nim-sum 0].")));
    }
    return show(example,
                after_the_move(example, say("That leaves {}, with [even:nim-sum 0]: every "
                                            "column is even.\nRestore that after each reply, "
                                            "and the last stone is yours.",
                                            position_or(left, "a balanced position"))));
}

Step closing(const Example& example) {
    const std::string count =
        example.winning_moves == 1
            ? "That was [focus:the only winning move]."
            : fmt::format(
                  "That was the first of [focus:{} winning moves], each in a different pile.",
                  example.winning_moves);
    const Prose narration =
        say("{}\nFinding it took O(n) time and O(1) space: one accumulator, no search.", count);
    return with_offer(example, show(example, after_the_move(example, narration)));
}

Chapter fold_the_piles(const Example& example) {
    return {"fold",
            "Fold the piles",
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

Example opened(const Piles& piles) {
    Example example{.piles = piles,
                    .nim_sum = piles.nim_sum(),
                    .move = nim::winning_move(piles),
                    .winning_moves = nim::count_winning_moves(piles),
                    .tallest = piles.tallest(),
                    .listings = listings_of(embedded::nim_py, embedded::nim_cpp, embedded::nim_js)};
    for (std::size_t i = 0; example.move && i < example.move->index; ++i)
        example.tallest = std::max(example.tallest, example.target(i));
    std::size_t with_stones = 0;
    for (std::size_t i = 0; i < piles.size() && with_stones < 2; ++i)
        with_stones += piles[i] > 0 ? 1 : 0;
    example.move_ends_it = with_stones == 1;
    return example;
}

}  // namespace

Trace nim_lesson(const Piles& piles) {
    const Example example = opened(piles);
    return {"Who wins this game of Nim?",
            {
                fold_the_piles(example),
                give_the_verdict(example),
                find_the_move(example),
                make_the_move(example),
            }};
}

}  // namespace nimstep::lessons
