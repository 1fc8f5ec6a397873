// Why binary, and why XOR: copy to win, bundle, pair up, read the leftovers, repair, check.

#include <algorithm>
#include <array>

#include "core/lessons/columns/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons::columns {
using namespace trace;
namespace {

/// In a wider position, this many columns make the point and the others follow at once.
constexpr int columns_one_by_one = 6;

std::size_t slow_rounds(const Example& example) {
    return static_cast<std::size_t>(std::min(example.width, columns_one_by_one));
}

// 1. Copy to win.

Step stacks(const Piles& piles, const Spotlight& light, Prose badge, Prose narration) {
    PilesPanel stones = stones_of(piles, light);
    stones.badge = std::move(badge);
    stones.badge_role = Role::plain;
    return {.narration = std::move(narration), .panels = {stones}, .piles = piles};
}

Step opening(const Example& example) {
    return captioned(
        stacks(example.piles, {.around = example.mover}, say("the last stone wins"),
               say("Two players take turns removing any number of stones from one pile.\n"
                   "Whoever takes the last stone wins. [focus:Can the first player force a "
                   "win?]")),
        0, say("A move takes [focus:any number of stones from one pile]"));
}

struct Turn {
    Count left;
    Count right;
    std::string_view badge;
    std::string_view narration;
};

constexpr std::array<Turn, 5> copying{{
    {4, 4, "[even:a pair]",
     "Start with an easier game: [even:two equal piles].\nYour opponent goes first, and you have "
     "a simple plan."},
    {1, 4, "they take 3", "They take 3 stones from one pile.\nNow [odd:the piles differ]."},
    {1, 1, "you copy: [even:a pair]",
     "You [focus:copy the move] in the other pile.\nThe piles are [even:a pair] again."},
    {0, 1, "they take 1: its twin is left",
     "Whatever they take, its twin is still there for you.\nSo you can never run out of moves."},
    {0, 0, "you copy, and win",
     "You copy once more, and take the last stone.\n[even:Pairs are safe]: leave your opponent "
     "only pairs, and you win."},
}};

Piles twins_after(std::size_t round) {
    const Turn& turn = copying.at(round);
    return Piles({copying[0].left, copying[0].right}).with(0, turn.left).with(1, turn.right);
}

Step copy(const Example& /*game*/, std::size_t round) {
    const Turn& turn = copying.at(round);
    const std::size_t moved = round % 2 == 1 ? 0 : 1;
    Step step = stacks(twins_after(round), {.around = moved, .lit = round > 0}, marked(turn.badge),
                       marked(turn.narration));
    if (round == 0) return step;

    // What the move leaves is said only once it is made.
    const std::string_view doing = turn.badge.substr(0, turn.badge.find_first_of(":,"));
    Storyboard board(stacks(twins_after(round - 1), {}, marked(doing), {}).panels);
    take_stones(board, moved, twins_after(round)[moved], 1.4F);
    board.play({}, 0.5F);
    step.beats = std::move(board).beats();
    if (round == 2) step.question = copying_question(twins_after(1));
    return step;
}

Step puzzle(const Example& example) {
    const Prose narration =
        example.has_stones()
            ? say("Back to {}. Whole piles do not always come in pairs.\nThe trick is to look for "
                  "[focus:pairs inside the piles].",
                  position_or(example.piles, "your position"))
            : say("Your position has no stones, just like the end of that game.\nWith stones, we "
                  "would look for [focus:pairs inside the piles].");
    return stacks(example.piles, {.around = example.mover}, say("what pairs up?"), narration);
}

// 2. Bundle.

/// The first `done` piles are bundled, and the one after them down to its `loose` columns.
BundlesPanel bundling(const Example& example, std::size_t done, std::optional<Count> loose = {}) {
    std::vector<BundleRow> rows = example.rows;
    for (BundleRow& row : rows) row.loose = columns_up_to(example.width - 1);
    for (std::size_t i = 0; i < done; ++i) rows[example.shown[i]].loose = 0;
    if (loose) {
        rows[example.shown[done]].loose = *loose;
        rows[example.shown[done]].role = Role::focus;
    }
    BundlesPanel panel = bundled(example, std::move(rows));
    panel.focus_bit = example.width - 1;
    return panel;
}

Step lay_out(const Example& example) {
    Step step =
        show(example.piles, bundling(example, 0),
             say("Lay each pile in a row, to tie its stones into [focus:bundles].\nA bundle "
                 "holds 1, 2, 4, 8 and so on: each size is double the last."));
    step.panels.emplace_back(FormulaPanel{say("Bundles will hold [focus:1, 2, 4, 8] …")});
    step.lead_in = 2.6F;
    return step;
}

/// The row's stones gather into the bundles of `goal`, and then each new digit comes out of its
/// bundle, or out of the gap where one would be.
std::vector<Beat> tying(BundlesPanel start, const BundlesPanel& goal, std::size_t index) {
    const BundleRow& row = goal.rows[index];
    const Count columns = start.rows[index].loose & ~row.loose;
    if (columns == 0) return {{{goal}, {act::point(keys::digits_row(row.key))}, 1.6F}};

    start.focus_bit = goal.focus_bit;

    Storyboard board({std::move(start)});
    board.play({}, 1.3F);
    BundleRow& tied = (board.panel<BundlesPanel>() = goal).rows[index];
    tied.unwritten = columns;
    std::vector<Act> acts;
    for (const int bit : bits_of(columns)) {
        if (!has_bit(row.value, bit))
            tied.bundles.push_back(
                {.bit = bit, .role = Role::dimmed, .state = Bundle::State::wanted});
        acts.push_back(act::split(keys::bundle(row.key, bit), {keys::bundle_digit(row.key, bit)}));
    }
    board.play(std::move(acts), 1.2F);
    return std::move(board).beats();
}

Step tie(const Example& example, std::size_t round) {
    const int bit = example.column(round);
    const BundleRow& row = example.rows[example.shown.front()];
    const Count loose = row.value & columns_up_to(bit);
    const std::string lead =
        round == 0
            ? fmt::format("Start with {}, and try the largest size first.", row.name)
            : fmt::format("Try the next size down, with {} still to tie.", counted(loose, "stone"));
    BundlesPanel panel = bundling(example, 0, weight(bit) - 1);
    panel.focus_bit = bit;
    panel.lit = true;
    return show(
        example.piles, panel,
        has_bit(loose, bit)
            ? say("{}\nA [focus:bundle of {}] fits: tie it, and write [focus:1].", lead,
                  bundle_size(bit))
            : say("{}\nToo few for a bundle of {}, so write [focus:0].", lead, bundle_size(bit)),
        tying(bundling(example, 0, columns_up_to(bit)), panel, example.shown.front()));
}

std::string as_bundles(const Example& example, Count stones) {
    if (stones == 0) return "An empty pile has no bundles: all 0s";
    if (example.width > 10) return "It makes " + counted(bits_of(stones).size(), "bundle");
    const std::string parts = std::has_single_bit(stones) ? "one bundle" : sum_of_weights(stones);
    return fmt::format("{} is {}, written [bits:{:0{}b}]", stones, parts, stones, example.width);
}

Step name_binary(const Example& example) {
    const Count untried = weight(example.column(slow_rounds(example) - 1)) - 1;
    const BundlesPanel panel = bundling(example, 0, 0);
    return show(example.piles, panel,
                say("{}. Those digits are [focus:binary].\nNo size is needed twice: two of a size "
                    "would make the next size up.",
                    as_bundles(example, example.rows[example.shown.front()].value)),
                tying(bundling(example, 0, untried), panel, example.shown.front()));
}

Step tie_pile(const Example& example, std::size_t round) {
    const std::size_t index = example.shown[round + 1];
    const BundleRow& row = example.rows[index];
    const BundlesPanel loose = bundling(example, round + 1, columns_up_to(example.width - 1));
    const BundlesPanel tied = bundling(example, round + 1, 0);
    Step step = show(example.piles, tied,
                     say("Now {}, again with the largest bundle that fits first.\n{}.", row.name,
                         as_bundles(example, row.value)),
                     tying(loose, tied, index));
    step.question = bits_question(example, row);
    if (step.question) step.question->picture = {by_hand(loose, BundlesPanel::Task::tie)};
    return step;
}

Step tie_the_rest(const Example& example) {
    BundlesPanel panel = bundled(example, example.rows);
    panel.focus_bit = example.width - 1;
    return show(example.piles, panel,
                say("The other {} are bundled too, and equal bundles set aside in pairs.\nA row "
                    "marked “more” shows [focus:only what they have left over].",
                    counted(example.piles.size() - example.shown.size(), "pile")));
}

// 3. Pair up.

std::string how_it_paired(const Example& example, int bit) {
    const Pairing pairing = pair_column(example.values(), bit);
    const std::size_t pairs = pairing.partners.size();
    const std::size_t bundles = 2 * pairs + (pairing.leftover ? 1 : 0);
    // The piles that are folded away may hold any number of pairs, which the picture leaves out.
    const char* const lead =
        example.shown.size() < example.piles.size() ? "Besides any pairs set aside," : "Here";
    if (bundles == 0)
        return fmt::format("{} there is no bundle, so nothing is left over: [even:even].", lead);
    if (bundles == 1)
        return fmt::format("{} there is one bundle, and it is [odd:left over]: [odd:odd].", lead);
    return fmt::format(
        "{} {} bundles make {}, with {}.", lead, bundles, counted(pairs, "pair"),
        pairing.leftover ? "[odd:one left over]: [odd:odd]" : "none left over: [even:even]");
}

/// The larger columns are paired, and perhaps this one, which is lit.
BundlesPanel pairing_column(const Example& example, int bit, bool done) {
    BundlesPanel panel =
        paired(bundled(example, example.rows), ~(done ? weight(bit) - 1 : columns_up_to(bit)));
    panel.focus_bit = bit;
    panel.lit = true;
    return panel;
}

Step pair_one(const Example& example, std::size_t round) {
    const int bit = example.column(round);
    Storyboard board({pairing_column(example, bit, false)});
    std::vector<Act> counting;
    for (const BundleRow& row : example.rows) {
        if (has_bit(row.value, bit)) counting.push_back(act::point(keys::bundle(row.key, bit)));
    }
    if (!counting.empty()) board.play(std::move(counting));
    board.play({}, 1.3F);

    Step step = show(
        example.piles, pairing_column(example, bit, true),
        say("{} the [focus:{} column].\n{}",
            round == 0 ? "Equal bundles can be partners, like equal piles. Look down" : "Next,",
            column_name(bit), how_it_paired(example, bit)),
        std::move(board).beats());
    step.question =
        parity_question(example, bit)
            .over({by_hand(pairing_column(example, bit, false), BundlesPanel::Task::pair)});
    return step;
}

Step pair_the_rest(const Example& example) {
    return show(example.piles, paired(bundled(example, example.rows), ~Count{0}),
                say("Pair up every smaller column in the same way.\nEach one is either "
                    "[even:even], or [odd:odd] with one bundle left over."));
}

Chapter copy_to_win(const Example& example) {
    return {"copy",
            "Copy to win",
            {once("opening", opening, example),
             afresh(repeat("copy", copying.size(), {each("turn", copy, example)})),
             afresh(once("copy/puzzle", puzzle, example))}};
}

Chapter tie_bundles(const Example& example) {
    if (!example.has_stones()) return {};
    return {"bundle",
            "Bundle",
            {once("bundle/rows", lay_out, example),
             repeat("tie", slow_rounds(example), {each("column", tie, example)}),
             once("bundle/binary", name_binary, example),
             repeat("bundle", example.shown.size() - 1, {each("pile", tie_pile, example)}),
             only_if(example.folded(), once("bundle/rest", tie_the_rest, example))}};
}

Chapter pair_up(const Example& example) {
    if (!example.has_stones()) return {};
    return {
        "pair",
        "Pair up",
        {repeat("pair", slow_rounds(example), {each("column", pair_one, example)}),
         only_if(example.width > columns_one_by_one, once("pair/rest", pair_the_rest, example))}};
}

}  // namespace
}  // namespace nimstep::lessons::columns

namespace nimstep::lessons {

trace::Trace columns_lesson(const Piles& piles) {
    const columns::Example example(piles);
    return {"Why XOR? Pair up the bundles",
            {
                columns::copy_to_win(example),
                columns::tie_bundles(example),
                columns::pair_up(example),
                columns::read_the_leftovers(example),
                columns::repair_the_columns(example),
                columns::check_the_pairs(example),
            }};
}

}  // namespace nimstep::lessons
