// From stones to bits, and from bits to stones.

#include <array>

#include "core/base/wording.hpp"
#include "core/lessons/binary/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::binary {
using namespace trace;

namespace {

constexpr std::array row_names{"first", "second", "third"};

std::array<Count, 3> to_write(const Numbers& numbers) {
    const bool taken = numbers.a == dozen_or_so || numbers.b == dozen_or_so;
    return {numbers.a, numbers.b, taken ? dozen_or_so + 1 : dozen_or_so};
}

/// The first `done` rows are tied, and the others loose.
BundlesPanel writing(const Numbers& numbers, std::size_t done) {
    BundlesPanel panel = table_of(numbers.width, {});
    for (const Count value : to_write(numbers)) {
        const std::size_t row = panel.rows.size();
        panel.rows.push_back(number_row(row_names.at(row), row, 0));
        panel.rows.back().spare = value;
    }
    panel = by_hand(panel, BundlesPanel::Task::tie);
    for (std::size_t row = 0; row < done; ++row) {
        for (const int bit : bits_of(panel.rows[row].spare))
            panel = with_digit(panel, {row, bit}, true).panel;
    }
    return panel;
}

Step lay_out(const Numbers& numbers) {
    return step_from(numbers, Storyboard({writing(numbers, 0)}),
                     say("{} Add a row of {}.\nThere is no need to count up to them: tie "
                         "[focus:the largest bundle "
                         "that fits] first.",
                         numbers.origin, to_write(numbers).back()));
}

std::string as_sum(Count value) {
    if (value == 0) return "With no stones there is no bundle";
    return fmt::format("{} is {}", value,
                       std::has_single_bit(value) ? "a single bundle" : sum_of_weights(value));
}

Step write_one(const Numbers& numbers, std::size_t row) {
    const Count value = to_write(numbers).at(row);
    Storyboard board({writing(numbers, row)});
    auto& panel = board.panel<BundlesPanel>();
    panel.rows[row].role = Role::focus;
    const BundlesPanel loose = panel;
    for (const int bit : bits_of(value)) {
        board.play({}, 1.5F);
        panel = with_digit(panel, {row, bit}, true).panel;
    }
    board.play({act::point(keys::digits_row(row_names.at(row)))}, 1.4F);
    Step step = step_from(
        numbers, board,
        say("{}. A bundle writes 1, and an empty column writes 0.\nSo {} in binary is [bits:{}]. "
            "{}",
            as_sum(value), value, in_bits(value),
            row == 0 && top_bit(value) + 1 < numbers.width ? "Any 0s in front can be left off."
                                                           : ""));
    if (value == 0) return step;
    step.question = by_hand_question(
        say("Tie [focus:{}] into bundles, until none is loose.", counted(value, "stone")), loose,
        value,
        fmt::format(
            "The bundles must add up to {}. Tie the largest that fits, and go on with the rest.",
            value));
    return step;
}

Storyboard one_row(const Numbers& numbers, Count value) {
    BundleRow row = number_row("stones", 0, value);
    row.role = Role::focus;
    return Storyboard({table_of(numbers.width, {row})});
}

Step switch_digits(const Numbers& numbers) {
    constexpr Count goal = 10;
    Storyboard board = one_row(numbers, 0);
    const BundlesPanel empty = board.panel<BundlesPanel>();
    BundleRow& row = board.panel<BundlesPanel>().rows.front();
    for (const int bit : bits_of(goal)) {
        board.play({act::flip(keys::bundle_digit(row.key, bit))}, 1.3F);
        row.value ^= weight(bit);
        row.unread = true;
        board.play({act::split(keys::bundle_digit(row.key, bit), {keys::bundle(row.key, bit)})},
                   1.3F);
        set_value(row, row.value);
        row.unread = false;
    }
    Step step = step_from(numbers, board,
                          say("It works backwards too: switch a digit to 1, and its stones "
                              "come.\n[bits:{}] has {}, which is {} stones.",
                              in_bits(goal), sum_of_weights(goal), goal));
    step.question = by_hand_question(
        say("Now switch digits on and off, until the row has [focus:{} stones].", goal), empty,
        goal, "Each 1 brings the stones of its column. Start with the largest that fits.");
    step.question->mistakes = {
        {weight(top_bit(goal)),
         "A good start, but that is only 8 stones. Which digit brings the other 2?"}};
    return step;
}

Step read_digits(const Numbers& numbers) {
    constexpr Count new_number = 11;
    // Whoever gives one number wants that one read.
    const Count value = numbers.own.size() == 1 ? numbers.a : new_number;
    Storyboard board = one_row(numbers, value);
    BundleRow& row = board.panel<BundlesPanel>().rows.front();
    row = unread(row);
    BundlesPanel digits_alone = board.panel<BundlesPanel>();
    digits_alone.task = BundlesPanel::Task::none;
    std::vector<Act> acts;
    for (const int bit : bits_of(value))
        acts.push_back(act::split(keys::bundle_digit(row.key, bit), {keys::bundle(row.key, bit)}));
    board.play(std::move(acts), 1.6F);
    set_value(row, value);
    row.unread = false;
    Step step = step_from(
        numbers, board,
        say("To read binary, add up what its 1s are worth.\n[bits:{}] is {}{}.", in_bits(value),
            std::popcount(value) > 1 ? sum_of_weights(value) + ", which is " : "", value));
    step.question = {
        .ask = say("The digits are [bits:{}]. How many stones do they stand for?", in_bits(value)),
        .accepted = {value},
        .mistakes = {{static_cast<Count>(std::popcount(value)),
                      "That counts the 1s. Each is worth what its column says."}},
        .otherwise = "Add up the headings of the columns that have a 1.",
        .picture = {digits_alone}};
    return step;
}

}  // namespace

Chapter write_and_read(const Numbers& numbers) {
    return {"write",
            "Write and read",
            {afresh(once("write/start", lay_out, numbers)),
             repeat("write", row_names.size(), {each("tie", write_one, numbers)}),
             afresh(once("read/switch", switch_digits, numbers)),
             afresh(once("read/number", read_digits, numbers))}};
}

}  // namespace nimstep::lessons::binary
