// From bundles of ten to bundles of two, and counting with them.

#include "core/base/wording.hpp"
#include "core/lessons/binary/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::binary {
using namespace trace;

namespace {

// 1. Tens and ones.

/// The user's first number, if it has one ten and some ones.
Count with_a_ten(const Numbers& numbers) {
    return numbers.a > 10 && numbers.a < 20 ? numbers.a : dozen_or_so;
}

Step loose_stones(const Numbers& numbers) {
    const Count stones = with_a_ten(numbers);
    return step_from(
        numbers, Storyboard({TensPanel{stones}}),
        say("Here are some stones, and we write how many as [focus:{}].\nWhy those two digits?",
            stones));
}

Step tie_ten(const Numbers& numbers) {
    const Count stones = with_a_ten(numbers);
    Storyboard board({TensPanel{stones}});
    board.play({}, 2);
    board.panel<TensPanel>().tied = true;
    Step step = step_from(numbers, board,
                          say("Whenever there are ten, we tie them into a [focus:bundle].\nThat "
                              "makes one bundle of ten, with {} left loose.",
                              counted(stones % 10, "stone")));
    step.question = {
        .ask = say("If ten of these {} stones are tied together, [focus:how many are left loose?]",
                   stones),
        .accepted = {stones % 10},
        .otherwise = "Count off ten from the left, and then count the rest.",
        .picture = {TensPanel{stones}}};
    return step;
}

Step write_tens(const Numbers& numbers) {
    const Count stones = with_a_ten(numbers);
    Storyboard board({TensPanel{stones, true}});
    board.play({act::split(keys::tens_stones(1), {keys::tens_digit(1)}),
                act::split(keys::tens_stones(0), {keys::tens_digit(0)})},
               1.5F);
    board.panel<TensPanel>().written = true;
    return step_from(
        numbers, board,
        say("So {} means [focus:1] ten and {}.\n[focus:Each digit counts the bundles of one size.]",
            stones, counted(stones % 10, "one")));
}

// 2. Count.

constexpr Count counted_to = 8;
constexpr int counting_width = 4;

/// The counts so far, as they are written.
FormulaPanel tally(Count reached) {
    FormulaPanel line;
    for (Count n = 0; n <= counted_to; ++n) {
        const Term box{fmt::format("count/{}", n), in_bits(n),
                       n == reached ? Role::focus : Role::plain, counted(n, "stone"),
                       Term::Look::boxed};
        line.terms.push_back(n <= reached ? box : place_of(box));
    }
    return line;
}

Storyboard counter(Count count) {
    BundlesPanel table = table_of(counting_width, {carry_row(), number_row("stones", 0, count)});
    table.tray = true;
    return Storyboard({table, tally(count)});
}

Step start_counting(const Numbers& numbers) {
    return step_from(
        numbers, counter(0),
        say("Now try a new rule: [focus:tie up as soon as there are two of a size].\n"
            "The sizes are then 1, 2, 4, 8, each with a column. Start with no stones."));
}

Prose what_joined(Count count) {
    const int made = top_bit(count ^ (count - 1));
    if (count == 1)
        return say(
            "One stone goes in the 1s column.\nIts digit, on the right, turns from 0 to "
            "[focus:1].");
    const std::string result = fmt::format("So {} is written [bits:{}]", count, in_bits(count));
    if (made == 0)
        return say("One more. The 1s column is free, so nothing joins.\n{}: {}.", result,
                   sum_of_weights(count));
    if (count == 2)
        return say(
            "Two 1s may not share a column, so they join into a [focus:bundle of 2].\n{}: one 2, "
            "and no 1s.",
            result);
    if (made == 1)
        return say("Two 1s join into a 2 again.\n{}: {}.", result, sum_of_weights(count));
    return say(
        "Two 1s make a 2, {}two {}s make {}.\n{}: the digits roll over, as they do after {}.",
        made == 2 ? "and " : "two 2s make a 4, and ", weight(made - 1), made == 2 ? "a 4" : "an 8",
        result, made == 2 ? "99" : "999");
}

/// The new stone lands in the 1s, or joins what is there, and so on up.
void add_one(Storyboard& board) {
    std::vector<BundleRow>& rows = board.panel<BundlesPanel>().rows;
    const auto digit = [](int bit) { return keys::bundle_digit("stones", bit); };
    const bool is_free = !has_bit(rows[1].value, 0);
    rows[1].spare = 1;
    board.play(
        {act::copy(keys::stone(0, rows[1].value), keys::bundle(is_free ? "stones" : "carry", 0))
             .changing({digit(0)})},
        is_free ? 1.2F : 0.8F);
    if (is_free) return;
    rows[1].spare = 0;
    rows[0] = carry_row(1);
    rows[0].name = "one more";
    rows[1].unread = true;
    for (int bit = 0; has_bit(rows[1].value, bit); ++bit) {
        const bool goes_on = has_bit(rows[1].value, bit + 1);
        board.play({act::join({keys::bundle("carry", bit), keys::bundle("stones", bit)},
                              keys::bundle(goes_on ? "carry" : "stones", bit + 1))
                        .changing({digit(bit), digit(bit + 1)})},
                   1.5F);
        rows[0] = carry_row(weight(bit + 1));
        set_value(rows[1], rows[1].value ^ weight(bit));
    }
}

Question one_more_question(Count count) {
    BundlesPanel picture = counter(count - 1).panel<BundlesPanel>();
    picture.rows.back().spare = 1;
    picture.rows.back().role = Role::focus;
    Question question = by_hand_question(
        count == 1
            ? say("Here is one stone. [focus:Put it in the 1s column.] What are the digits then?")
            : say("Here is one more, to make {}. [focus:Put it in the 1s column.] What are the "
                  "digits then?",
                  count),
        by_hand(picture, BundlesPanel::Task::add), count,
        "The new stone belongs in the 1s column. Drag it there.");
    question.picture.emplace_back(tally(count - 1));
    question.has_switches = false;
    return question;
}

Step count_one(const Numbers& numbers, std::size_t round) {
    const Count count = round + 1;
    Storyboard board = counter(round);
    add_one(board);
    board.panels().front() = counter(count).panels().front();
    board.play(
        {act::split(keys::digits_row("stones"), {keys::term(fmt::format("count/{}", count))})});
    board.panels() = counter(count).panels();
    Step step = step_from(numbers, board, what_joined(count));
    if (std::has_single_bit(count)) step.question = one_more_question(count);
    return step;
}

Step name_binary(const Numbers& numbers) {
    Storyboard board = counter(counted_to);
    board.play({act::point(keys::digits_row("stones"))}, 1.6F);
    return step_from(
        numbers, board,
        say("A column never keeps two bundles, so 0 and 1 are all the digits we need.\n"
            "This way of writing numbers is [focus:binary], and each digit is a [focus:bit]."));
}

}  // namespace

Chapter tens_and_ones(const Numbers& numbers) {
    return {"tens",
            "Tens and ones",
            {once("opening", loose_stones, numbers), once("tens/tie", tie_ten, numbers),
             once("tens/digits", write_tens, numbers)}};
}

Chapter count_up(const Numbers& numbers) {
    return {"count",
            "Count",
            {afresh(once("count/start", start_counting, numbers)),
             repeat("count", counted_to, {each("add", count_one, numbers)}),
             once("count/binary", name_binary, numbers)}};
}

}  // namespace nimstep::lessons::binary
