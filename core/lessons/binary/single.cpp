// A use for XOR: where all but one number come twice, it finds that one.

#include <algorithm>

#include "core/base/wording.hpp"
#include "core/lessons/binary/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::binary {
using namespace trace;

namespace {

bool has_one_single(const Position& list) {
    const auto come = [&](long times) {
        return std::ranges::count_if(list,
                                     [&](Count n) { return std::ranges::count(list, n) == times; });
    };
    return come(1) == 1 && come(2) + 1 == std::ssize(list);
}

/// The user's own numbers, if they are such a list and fit, or else one made from the two.
Piles puzzle_of(const Numbers& numbers) {
    const Piles& own = numbers.own;
    if (own.size() >= 3 && own.size() <= 5 && own.tallest() < weight(10) &&
        has_one_single(own.position()))
        return own;
    Count single = 12;
    while (single == numbers.a || single == numbers.b) --single;
    const Count other = numbers.a == numbers.b ? single + 2 : numbers.b;
    return Piles({numbers.a, other, single, numbers.a, other});
}

std::string place_key(std::size_t index) { return fmt::format("list/{}", index); }

BitsPanel xor_columns(const Piles& list, const Spotlight& light) {
    BitsPanel table = columns_of(list, light);
    table.total->name = "XOR";
    for (BitRow& row : table.rows) {
        if (row.pile) row.name = fmt::format("#{}", *row.pile);
    }
    return table;
}

std::vector<Panel> puzzle_panels(const Piles& list, const Spotlight& light) {
    FormulaPanel line;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Role role = light.lit && light.around == i ? Role::focus : Role::plain;
        line.terms.push_back({place_key(i), std::to_string(list[i]), role, "", Term::Look::boxed});
    }
    return {xor_columns(list, light), line};
}

/// Before the total has been begun.
std::vector<Panel> unsolved(const Piles& list) {
    std::vector<Panel> panels = puzzle_panels(list, {});
    panel_in<BitsPanel>(panels).total->unknown = ~Count{0};
    panel_in<BitsPanel>(panels).total->role = Role::focus;
    return panels;
}

Step on_the_list(const Numbers& numbers, Storyboard board, Prose narration) {
    Step step = step_from(numbers, std::move(board), std::move(narration));
    step.piles = puzzle_of(numbers);
    return step;
}

Step pose(const Numbers& numbers) {
    return on_the_list(
        numbers, Storyboard(unsolved(puzzle_of(numbers))),
        say("A puzzle: in this list [focus:every number comes twice, except one].\nXOR can find it "
            "with no searching. Keep a running total, starting at 0."));
}

Step fold_in(const Numbers& numbers, std::size_t i) {
    const Piles list = puzzle_of(numbers);
    const Position sizes = list.position();
    const bool again = std::ranges::count(std::span(sizes).first(i), list[i]) > 0;
    Storyboard board(puzzle_panels(list, {.around = i, .lit = true, .summed = i}));
    drop_ones(board, pile_key(i));
    board.panels() = puzzle_panels(list, {.around = i, .lit = true, .summed = i + 1});
    Step step = on_the_list(
        numbers, board,
        say("XOR in the {}: the total goes from {} to [focus:{}].\n{}", list[i],
            list.xor_between(0, i), list.xor_between(0, i + 1),
            again ? "It has come before, so this undoes the first time."
                  : "Each of its 1s drops. On a 0 it lands, and on a 1 the two cancel."));
    if (i > 0) return step;
    step.question = {
        .ask = say("Any number cancels itself. [focus:What will the XOR of the whole list be?]"),
        .accepted = {list.nim_sum()},
        .otherwise = "Cross out each number that comes twice, and see what is left.",
        .picture = unsolved(list)};
    return step;
}

Step explain(const Numbers& numbers) {
    const Piles list = puzzle_of(numbers);
    const Position sizes = list.position();
    Storyboard board(puzzle_panels(list, {}));
    std::vector<Term>& terms = board.panel<FormulaPanel>().terms;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const auto first =
            static_cast<std::size_t>(std::ranges::find(sizes, sizes[i]) - sizes.begin());
        if (first == i) continue;
        board.play({act::cancel(keys::term(place_key(i)), keys::term(place_key(first)))});
        terms[i] = terms[first] = place_of(terms[i]);
    }
    board.play({act::point(keys::row("total"))}, 1.4F);
    return on_the_list(numbers, board,
                       say("Each pair has cancelled, in whatever order its numbers came.\nThe "
                           "total is [focus:{}], the one with no partner.",
                           list.nim_sum()));
}

Step closing(const Numbers& numbers) {
    const Piles& own = numbers.own;
    Storyboard board({xor_columns(own, {})});
    point_at_total(board);
    Step step = step_from(numbers, board,
                          say("So XOR marks each column that has [odd:an odd number of 1s]: one "
                              "with no partner.\nFor {}, the XOR is [focus:{}].",
                              position_or(own, "your numbers"), own.nim_sum()));
    step.offer = next_offer(own, {{{7, 1}, "one stone carries three times"},
                                  {{12, 3}, "nothing pairs, so XOR and adding agree"},
                                  {{9, 4, 6, 4, 9}, "one number has no partner"}});
    return step;
}

}  // namespace

Chapter find_the_single(const Numbers& numbers) {
    return {"use",
            "Use it",
            {afresh(once("use/start", pose, numbers)),
             repeat("use", puzzle_of(numbers).size(), {each("xor", fold_in, numbers)}),
             once("use/found", explain, numbers), afresh(once("closing", closing, numbers))}};
}

}  // namespace nimstep::lessons::binary
