// Adding in binary, a column at a time, with the carries seen to travel.

#include "core/base/wording.hpp"
#include "core/lessons/binary/stage.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::binary {
using namespace trace;

namespace {

/// The columns below `bit` are done.
BundlesPanel adding(const Numbers& numbers, int bit) {
    const Count done = weight(bit) - 1;
    const Count total = numbers.a + numbers.b;
    // A column got a carry wherever the sum's bit is not that of the two numbers alone.
    BundleRow carries = carry_row((total ^ numbers.a ^ numbers.b) & columns_up_to(bit));
    for (Bundle& carry : carries.bundles) carry.role = carry.bit == bit ? Role::focus : Role::plain;
    BundleRow sum = number_row("sum", 2, total & done);
    sum.unwritten = ~done;
    sum.unread = true;
    sum.role = Role::focus;
    BundlesPanel panel = table_of(numbers.width, {carries, number_row("first", 0, numbers.a),
                                                  number_row("second", 1, numbers.b), sum});
    panel.task = BundlesPanel::Task::add;
    return panel;
}

Step start_adding(const Numbers& numbers) {
    return step_from(numbers, Storyboard({adding(numbers, 0)}),
                     say("Now add {} and {}, by putting their bundles together.\nThe rule is the "
                         "same: [focus:two of a size join into the next size].",
                         numbers.a, numbers.b));
}

Prose what_was_added(int bit, std::size_t bundles, bool with_carry) {
    const std::string lead = fmt::format("The [focus:{} column] has {}{}.", column_name(bit),
                                         bundles == 0 ? "no bundle" : counted(bundles, "bundle"),
                                         with_carry ? ", counting the carry" : "");
    if (bundles < 2)
        return say("{}\n{}, so write [focus:{}].", lead,
                   bundles == 0 ? "Nothing comes down" : "It comes straight down", bundles);
    return say(
        "{} Two join into a bundle of {}.\nThat is a [focus:carry] to the next column. {}, so "
        "write [focus:{}].",
        lead, bundle_size(bit + 1), bundles == 2 ? "None stays here" : "One stays here",
        bundles - 2);
}

Question add_question(const Numbers& numbers) {
    BundlesPanel picture = table_of(
        numbers.width, {number_row("first", 0, numbers.a), number_row("second", 1, numbers.b)});
    picture.rows.front().role = Role::focus;
    Question question =
        by_hand_question(say("Add {} to {}: [focus:move the second row's bundles up] into the "
                             "first. What are the digits then?",
                             numbers.b, numbers.a),
                         by_hand(picture, BundlesPanel::Task::add), numbers.a + numbers.b,
                         "Every bundle has to end up in the first row.");
    question.has_switches = false;
    return question;
}

Step add_column(const Numbers& numbers, std::size_t round) {
    const int bit = static_cast<int>(round);
    const auto lit = [&](BundlesPanel panel) {
        panel.lit = true;
        panel.focus_bit = bit;
        return panel;
    };
    Storyboard board({lit(adding(numbers, bit))});
    const auto& rows = board.panel<BundlesPanel>().rows;
    const bool with_carry = has_bit(rows.front().value, bit);
    Keys bundles;
    for (const BundleRow& row : rows) {
        if (has_bit(row.value, bit)) bundles.push_back(keys::bundle(row.key, bit));
    }
    const Keys digit{keys::bundle_digit("sum", bit)};
    std::vector<Act> acts;
    if (bundles.size() >= 2)
        acts.push_back(
            act::join({bundles[0], bundles[1]}, keys::bundle("carry", bit + 1)).changing(digit));
    if (bundles.size() % 2 == 1)
        acts.push_back(act::copy(bundles.back(), keys::bundle("sum", bit)).changing(digit));
    board.play(std::move(acts), 1.7F);
    board.panels() = {lit(adding(numbers, bit + 1))};
    Step step = step_from(numbers, board, what_was_added(bit, bundles.size(), with_carry));
    if (round == 0 && numbers.b != 0) step.question = add_question(numbers);
    return step;
}

Step read_the_sum(const Numbers& numbers) {
    const Count sum = numbers.a + numbers.b;
    Storyboard board({adding(numbers, numbers.width)});
    board.play({act::split(keys::digits_row("sum"), {keys::bundle_row_value("sum")})}, 1.4F);
    board.panel<BundlesPanel>().rows.back().unread = false;
    return step_from(
        numbers, board,
        say("So [bits:{}] + [bits:{}] = [bits:{}] in binary, which is {} + {} = [focus:{}].\n"
            "It is the adding that you know, with a carry at two in place of ten.",
            in_bits(numbers.a), in_bits(numbers.b), in_bits(sum), numbers.a, numbers.b, sum));
}

}  // namespace

Chapter add_with_carries(const Numbers& numbers) {
    const auto columns = static_cast<std::size_t>(top_bit(numbers.a + numbers.b)) + 1;
    return {"add",
            "Add",
            {afresh(once("add/start", start_adding, numbers)),
             repeat("add", columns, {each("column", add_column, numbers)}),
             once("add/sum", read_the_sum, numbers)}};
}

}  // namespace nimstep::lessons::binary
