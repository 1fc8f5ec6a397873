// The end of the columns lesson: one move gives every bundle a partner.

#include "core/games/nim.hpp"
#include "core/lessons/columns/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"

namespace nimstep::lessons::columns {
using namespace trace;
namespace {

// 5. Repair.

/// "a bundle of 2", "bundles of 4 and 1", or "9 bundles".
std::string bundles_phrase(Count bits) {
    std::vector<std::string> sizes;
    for (const int bit : bits_of(bits)) sizes.push_back(bundle_size(bit));
    if (sizes.size() > 3) return counted(sizes.size(), "bundle");
    return fmt::format("{} of {}", sizes.size() == 1 ? "a bundle" : "bundles", listed(sizes));
}

Piles repaired(const Example& example) {
    return example.piles.with(example.mover, example.repair.leaves());
}

bool needs_new_pairs(const Example& example) {
    return summed(example, example.rows).partners !=
           summed(example, example.rows, example.mover_row).partners;
}

Prose the_aim() {
    return say("Pairs are safe, so [even:leave only pairs], by taking from one pile");
}

/// A line under the bundles says what is going on. A question has only the aim there.
Step over_line(const Prose& words, Step step) {
    if (step.question) step.question->picture.emplace_back(FormulaPanel{the_aim()});
    return captioned(std::move(step), 0, words);
}

Step goal(const Example& example) {
    Storyboard board({summed(example, example.rows)});
    std::vector<Act> odd_columns;
    for (const int bit : bits_of(example.nim_sum))
        odd_columns.push_back(act::point(keys::bundle_parity(bit)));
    board.play(std::move(odd_columns), 1.4F);
    return over_line(
        the_aim(),
        show(example.piles, summed(example, example.rows),
             say("Pairs are safe, so the winning move is one that [even:leaves only pairs].\nIt "
                 "must fix [odd:{}], by taking from one pile.",
                 columns_phrase(example.nim_sum)),
             std::move(board).beats()));
}

std::string mover_bundle(const Example& example, int bit) {
    return keys::bundle(example.rows[example.mover_row].key, bit);
}

/// The stones of one row take their places in `after`, and then the digits that change turn over.
std::vector<Beat> regrouping(const BundlesPanel& before, const BundlesPanel& after, std::size_t row,
                             std::vector<Act> acts = {}) {
    Storyboard board({before});
    board.panel<BundlesPanel>().focus_bit = after.focus_bit;
    board.play(std::move(acts), 1.6F);
    auto& between = board.panel<BundlesPanel>();
    between.rows[row].bundles = after.rows[row].bundles;
    const Count changed = before.rows[row].value ^ after.rows[row].value;
    std::erase_if(between.partners, [&](const Partners& pair) {
        return (pair.upper == row || pair.lower == row) && has_bit(changed, pair.bit);
    });

    std::vector<Act> flips;
    for (const int bit : bits_of(changed)) {
        const std::string& key = before.rows[row].key;
        flips.push_back(
            act::flip(keys::bundle_digit(key, bit)).changing({keys::bundle_row_value(key)}));
        flips.push_back(act::flip(keys::bundle_digit("total", bit))
                            .changing({keys::bundle_parity(bit), keys::bundle_row_value("total")}));
    }
    board.play(std::move(flips));
    return std::move(board).beats();
}

Step choose(const Example& example) {
    BundlesPanel panel = summed(example, example.rows);
    panel.rows[example.mover_row].role = Role::focus;
    panel.lit = true;
    const std::size_t able = games::nim::count_winning_moves(example.piles);
    Step step = show(example.piles, panel,
                     say("A pile cannot grow, so it needs a bundle in the [odd:largest odd "
                         "column], the {}.\n{}",
                         column_name(example.repair.broken),
                         able == 1 ? fmt::format("Only [focus:pile {}] has one.", example.mover)
                                   : fmt::format("{} piles have one, and any will do. Take "
                                                 "[focus:pile {}].",
                                                 able, example.mover)));
    const int bit = example.repair.broken;
    step.beats = {{{panel}, {act::point(keys::bundle_parity(bit))}, 1.3F},
                  {{panel}, {act::point(mover_bundle(example, bit))}, 1.6F}};
    step.question = pile_question(example).over({summed(example, example.rows)});
    return over_line(say("A pile cannot grow, so it needs [odd:the largest size left over]"), step);
}

Step pair_again(const Example& example) {
    BundlesPanel panel = summed(example, example.rows, example.mover_row);
    panel.rows[example.mover_row].role = Role::focus;
    return over_line(
        the_aim(),
        show(example.piles, panel,
             say("Equal bundles can swap partners freely.\nPair them again, so that [focus:pile "
                 "{} holds the leftover] wherever it can.",
                 example.mover)));
}

Prose the_plan(const Example& example) {
    const Repair& repair = example.repair;
    if (repair.made == 0) {
        return say("Pile {} holds all that is left over: [odd:{}].\nSo that is just what to take.",
                   example.mover, bundles_phrase(example.nim_sum));
    }
    return say(
        "Pile {} must give up what it has left over: [odd:{}].\nBut it also needs "
        "[focus:{}], to partner what is left elsewhere.",
        example.mover, bundles_phrase(repair.dropped | weight(repair.broken)),
        bundles_phrase(repair.made));
}

Step plan(const Example& example) {
    Step step = show(example.piles, planned(example), the_plan(example));
    Storyboard board({before_the_repair(example)});
    std::vector<Act> given_up;
    for (const int bit : bits_of(example.nim_sum & ~example.repair.made))
        given_up.push_back(act::point(mover_bundle(example, bit)));
    board.play(std::move(given_up), 1.4F);
    std::vector<Act> wanted;
    for (const int bit : bits_of(example.repair.made)) {
        const std::size_t single = pair_column(example.values(), bit).leftover.value();
        wanted.push_back(
            act::split(keys::bundle(example.rows[single].key, bit), {mover_bundle(example, bit)}));
    }
    board.play(std::move(wanted), 1.3F);
    step.beats = std::move(board).beats();
    step.question =
        size_question(example).over({by_hand(before_the_repair(example), BundlesPanel::Task::tie)});
    return over_line(
        say("In short: one pile must keep [focus:just what the other piles leave over]"), step);
}

Step break_open(const Example& example) {
    const std::string size = bundle_size(example.repair.broken);
    return over_line(
        say("A bundle of [focus:{}] is more than all the smaller sizes together", size),
        show(example.piles, broken_open(example),
             say("So [focus:break open the bundle of {}]. It is sure to have enough:\neach size "
                 "is larger than all the smaller sizes added together.",
                 size)));
}

std::string what_goes(const Repair& repair) {
    if (repair.dropped == 0)
        return fmt::format("That leaves [odd:{}] to spare.", counted(repair.spare, "stone"));
    return fmt::format("The rest of it goes, and so {} {}: [odd:{}] in all.",
                       std::has_single_bit(repair.dropped) ? "does" : "do",
                       bundles_phrase(repair.dropped), counted(repair.taken(), "stone"));
}

Step mend(const Example& example) {
    // Bundles too large to show their stones have nothing that would be seen to travel.
    const bool tokens = example.width > BundlesPanel::most_columns_of_stones;
    std::vector<Act> acts;
    for (const int bit : bits_of(tokens ? example.repair.made : 0))
        acts.push_back(
            act::split(mover_bundle(example, example.repair.broken), {mover_bundle(example, bit)}));
    const Step step = show(
        repaired(example), mended(example),
        say("Its stones make [even:{}], and {} a partner.\n{}", bundles_phrase(example.repair.made),
            std::has_single_bit(example.repair.made) ? "the leftover has" : "each leftover has",
            what_goes(example.repair)),
        regrouping(broken_open(example), mended(example), example.mover_row, std::move(acts)));
    return over_line(say("What is spare [odd:must go]"), step);
}

Step take(const Example& example) {
    const Repair& repair = example.repair;
    const Step step =
        show(repaired(example), balanced(example),
             say("That is the move: [focus:take {} from pile {}].\n{}",
                 counted(repair.taken(), "stone"), example.mover,
                 example.width > 20
                     ? "Its digit has flipped in each odd column, and nowhere else."
                     : fmt::format("Its digit has flipped in each odd column: {} XOR {} = {}.",
                                   repair.size, example.nim_sum, repair.leaves())),
             repair.made == 0 ? regrouping(planned(example), balanced(example), example.mover_row)
                              : std::vector<Beat>{{{mended(example)}, {}, 1.4F}});
    return over_line(say("The move: [focus:take {} from pile {}]", counted(repair.taken(), "stone"),
                         example.mover),
                     step);
}

// 6. Check.

Step with_offer(const Example& example, Step step) {
    step.offer =
        next_offer(example.piles, {{{3, 5, 7}, "a column of three, and three winning moves"},
                                   {{1, 2, 3}, "every bundle already has a partner"},
                                   {{8, 7}, "one bundle breaks into three"}});
    return step;
}

BundlesPanel at_rest(const Example& example) {
    if (!example.won()) return summed(example, example.rows);
    BundlesPanel panel = balanced(example);
    panel.rows[example.mover_row].role = Role::plain;
    return panel;
}

Piles handed_over(const Example& example) {
    return example.won() ? repaired(example) : example.piles;
}

bool ends_the_game(const Example& example) {
    return example.won() && example.repair.leaves() == 0 &&
           Piles(handed_over(example).position()).tallest() == 0;
}

Step check(const Example& example) {
    const char* verdict = "The first player has nothing to repair, yet must move.";
    if (example.won()) verdict = "Your opponent must now move from nothing but pairs.";
    if (ends_the_game(example)) verdict = "No stone is left either, so your opponent has no move.";

    Storyboard board({at_rest(example)});
    board.play({act::point(keys::bundle_row_value("total"))}, 1.6F);
    return show(
        handed_over(example), at_rest(example),
        say("[even:No bundle is without a partner], and the nim-sum is [even:0].\n{}", verdict),
        std::move(board).beats());
}

Step spoil(const Example& example) {
    std::vector<BundleRow> rows = example.rows;
    BundleRow& row = rows[example.mover_row];
    const Count flipped = row.value ^ (row.value - 1);
    const Piles after = example.piles.with(example.mover, --row.value);
    row.role = Role::focus;
    BundlesPanel panel = summed(example, std::move(rows));
    panel.focus_bit = top_bit(flipped);
    return show(after, panel,
                say("A move changes one row only, so it always breaks up a pair.\nTake just one "
                    "stone from pile {}, and [odd:{}].",
                    example.mover, odd_columns_phrase(flipped)),
                regrouping(at_rest(example), panel, example.mover_row));
}

Prose moral(const Example& example) {
    if (!example.has_stones()) {
        return say(
            "With no stone to take, [focus:the first player has already lost].\nEvery game "
            "of Nim ends here, with nothing left over: [even:nim-sum 0].");
    }
    if (!example.won()) {
        return say(
            "Each move breaks a pair, and the reply repairs it: [focus:the first player "
            "loses].\nThe second player leaves [even:nim-sum 0] every time, down to the last "
            "stone.");
    }
    if (ends_the_game(example)) {
        return say(
            "That took the last stone, so [focus:the first player wins].\nEvery game of Nim ends "
            "here, with nothing left over: [even:nim-sum 0].");
    }
    return say(
        "Any move of theirs breaks a pair, and you repair it: [focus:the first player "
        "wins].\nYou leave [even:nim-sum 0] every time, down to the last stone.");
}

Step closing(const Example& example) {
    Step step = with_offer(example, show(handed_over(example), at_rest(example), moral(example)));
    if (!example.has_stones() || ends_the_game(example)) return step;
    step.panels.emplace_back(FormulaPanel{
        example.won() ? say("The first player repairs each pair that is broken, and so [odd:wins]")
                      : say("The first player can only break pairs, and so [even:loses]")});
    return step;
}

}  // namespace

Chapter repair_the_columns(const Example& example) {
    if (!example.won()) return {};
    const bool breaks = example.repair.made != 0;
    return {
        "repair",
        "Repair",
        {afresh(once("repair/goal", goal, example)), once("repair/pile", choose, example),
         only_if(needs_new_pairs(example), once("repair/again", pair_again, example)),
         once("repair/plan", plan, example),
         only_if(breaks, once("repair/break", break_open, example)),
         only_if(breaks, once("repair/mend", mend, example)), once("repair/take", take, example)}};
}

Chapter check_the_pairs(const Example& example) {
    return {"check",
            "Check",
            {only_if(example.has_stones(), afresh(once("check", check, example), !example.won())),
             only_if(example.has_stones() && !example.won(), once("check/spoil", spoil, example)),
             afresh(once("closing", closing, example), !example.won())}};
}

}  // namespace nimstep::lessons::columns
