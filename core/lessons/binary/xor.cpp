// XOR: adding in which a pair cancels, and what follows from that.

#include "core/base/wording.hpp"
#include "core/lessons/binary/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::binary {
using namespace trace;

namespace {

/// Two numbers over their XOR, of which the columns in `done` are worked out.
BundlesPanel cancelling(int width, Count a, Count b, Count done) {
    BundleRow left = number_row("left", 2, (a ^ b) & done);
    left.name = "left over";
    left.unwritten = ~done;
    left.unread = true;
    left.role = Role::focus;
    BundlesPanel panel =
        table_of(width, {number_row("first", 0, a), number_row("second", 1, b), left});
    panel.task = BundlesPanel::Task::pair;
    for (const int bit : bits_of(a & b & done)) link(panel, {bit, 0, 1});
    return panel;
}

/// In these columns each bundle comes down, and one that lands on its equal cancels it.
void bring_down(Storyboard& board, Count columns) {
    std::vector<BundleRow>& rows = board.panel<BundlesPanel>().rows;
    BundleRow& left = rows.back();
    if (const Count pairs = rows[0].value & rows[1].value & columns; pairs != 0) {
        board.play();
        for (const int bit : bits_of(pairs)) link(board.panel<BundlesPanel>(), {bit, 0, 1});
    }
    for (const BundleRow* const row : {&rows[0], &rows[1]}) {
        std::vector<Act> acts;
        for (const int bit : bits_of(row->value & columns)) {
            const auto meet = has_bit(left.value, bit) ? act::cancel : act::copy;
            acts.push_back(meet(keys::bundle(row->key, bit), keys::bundle(left.key, bit)));
        }
        if (!acts.empty()) board.play(std::move(acts), 1.2F);
        set_value(left, left.value ^ (row->value & columns));
    }
    board.play({}, 0.7F);
    left.unwritten &= ~columns;
}

Step start_again(const Numbers& numbers) {
    return step_from(numbers, Storyboard({cancelling(numbers.width, numbers.a, numbers.b, 0)}),
                     say("Take {} and {} again, and change one thing.\nTwo bundles of a size no "
                         "longer join: [focus:they pair off, and both go].",
                         numbers.a, numbers.b));
}

Question pair_question(const Numbers& numbers) {
    const BundlesPanel picture = table_of(
        numbers.width, {number_row("first", 0, numbers.a), number_row("second", 1, numbers.b)});
    return {
        .ask = say("[focus:Pair off the equal bundles.] How many stones are left with no partner?"),
        .accepted = {numbers.a ^ numbers.b},
        .mistakes = {{numbers.a + numbers.b,
                      "That is all of them. Two bundles in one column are a pair."}},
        .otherwise = "Pair off each column that has two bundles, and count the stones of the rest.",
        .picture = {by_hand(picture, BundlesPanel::Task::pair)}};
}

Step cancel_column(const Numbers& numbers, std::size_t round) {
    const int bit = static_cast<int>(round);
    Storyboard board({cancelling(numbers.width, numbers.a, numbers.b, weight(bit) - 1)});
    board.panel<BundlesPanel>().lit = true;
    board.panel<BundlesPanel>().focus_bit = bit;
    bring_down(board, weight(bit));
    const char* what = "no bundle.\nNothing is left, so write [focus:0].";
    if (has_bit(numbers.a | numbers.b, bit))
        what = "one bundle, with no partner.\nIt is left over, so write [focus:1].";
    if (has_bit(numbers.a & numbers.b, bit))
        what = "two bundles: [even:a pair].\nThey cancel, with no carry, so write [focus:0].";
    Step step =
        step_from(numbers, board, say("The [focus:{} column] has {}", column_name(bit), what));
    if (round == 0) step.question = pair_question(numbers);
    return step;
}

void read_what_is_left(Storyboard& board) {
    board.play({act::split(keys::digits_row("left"), {keys::bundle_row_value("left")})}, 1.2F);
    board.panel<BundlesPanel>().rows.back().unread = false;
}

Step name_xor(const Numbers& numbers) {
    Storyboard board({cancelling(numbers.width, numbers.a, numbers.b, ~Count{0})});
    read_what_is_left(board);
    return step_from(numbers, board,
                     say("What is left is called their [focus:XOR]: {} XOR {} = [focus:{}].\nIt "
                         "has a 1 where just one of the two has a 1. It is adding with no carries.",
                         numbers.a, numbers.b, numbers.a ^ numbers.b));
}

Step law(const Numbers& numbers, Count a, Count b, Prose narration) {
    Storyboard board({cancelling(numbers.width, a, b, 0)});
    const std::vector<Panel> posed = board.panels();
    bring_down(board, ~Count{0});
    read_what_is_left(board);
    Step step = step_from(numbers, board, std::move(narration));
    step.question = xor_question(say("What is [focus:{} XOR {}]?", a, b), a, b, 0).over(posed);
    step.question->otherwise =
        "Cancel each pair of equal bundles, and count the stones that are left.";
    return step;
}

Step with_itself(const Numbers& numbers) {
    return law(numbers, numbers.a, numbers.a,
               say("XOR a number with itself, and every bundle has a partner.\n[focus:Any number "
                   "cancels itself]: {0} XOR {0} = 0.",
                   numbers.a));
}

Step with_zero(const Numbers& numbers) {
    return law(numbers, numbers.a, 0,
               say("0 has no bundles, so nothing can pair off.\n[focus:XOR with 0 changes "
                   "nothing]: {0} XOR 0 = {0}.",
                   numbers.a));
}

Step twice(const Numbers& numbers) {
    const Count once = numbers.a ^ numbers.b;
    return law(numbers, once, numbers.b,
               say("{0} XOR {1} was {2}. XOR that with {1} again, and the {0} comes back.\nThe {1} "
                   "has cancelled itself: [focus:doing it twice undoes it].",
                   numbers.a, numbers.b, once));
}

}  // namespace

Chapter cancel_the_pairs(const Numbers& numbers) {
    const auto columns = static_cast<std::size_t>(top_bit(numbers.a | numbers.b)) + 1;
    return {
        "xor",
        "XOR",
        {afresh(once("xor/start", start_again, numbers)),
         repeat("xor", columns, {each("column", cancel_column, numbers)}),
         once("xor/name", name_xor, numbers), afresh(once("xor/self", with_itself, numbers)),
         afresh(once("xor/zero", with_zero, numbers)), afresh(once("xor/twice", twice, numbers))}};
}

}  // namespace nimstep::lessons::binary
