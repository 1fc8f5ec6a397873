// Binary and XOR, for someone who has met neither: no Nim, and no code.

#include <algorithm>

#include "core/lessons/binary/stage.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
namespace binary {
using namespace trace;

Numbers::Numbers(Piles position) : own(std::move(position)) {
    // Two of these add up to ten columns, which is all that stand side by side.
    constexpr Count largest = 511;
    const std::size_t given = std::min<std::size_t>(own.size(), 2);
    if (given == 0) {
        origin = "You gave no numbers, so take 5 and 3.";
    } else if (std::max(own[0], own[given - 1]) > largest) {
        origin = "Your numbers are too large to draw, so take 5 and 3 for now.";
    } else if (given == 1) {
        b = (a = own[0]) == 3 ? 5 : 3;
        origin = fmt::format("Take your {}, and {} to go with it.", a, b);
    } else {
        a = own[0];
        b = own[1];
        origin = fmt::format("Take {}{} and {}.", own.size() > 2 ? "your first two numbers, " : "",
                             a, b);
    }
    width = std::max(width, top_bit(a + b) + 1);
}

void set_value(BundleRow& row, Count value) {
    // Past any number that a loose stone has.
    constexpr Count first_tied = 64;
    row.value = value;
    row.bundles.clear();
    for (const int bit : bits_of(value))
        row.bundles.push_back({bit, first_tied + weight(bit), weight(bit)});
}

BundleRow number_row(const std::string& key, std::size_t pile, Count value) {
    BundleRow row{.key = key, .name = key, .pile = pile};
    set_value(row, value);
    return row;
}

BundleRow carry_row(Count value) {
    BundleRow row{.key = "carry", .name = value == 0 ? "" : "carry", .unwritten = ~value};
    set_value(row, value);
    for (Bundle& bundle : row.bundles) bundle.role = Role::focus;
    return row;
}

BundlesPanel table_of(int width, std::vector<BundleRow> rows) {
    return {.width = width,
            .focus_bit = width - 1,
            .rows = std::move(rows),
            .task = BundlesPanel::Task::set};
}

std::string in_bits(Count value) { return fmt::format("{:b}", value); }

Term place_of(const Term& box) {
    // One more letter is about as wide as the box's margins.
    return {.text = box.text + " ", .caption = box.caption, .look = Term::Look::unwritten};
}

Step step_from(const Numbers& numbers, Storyboard board, Prose narration) {
    Step step{.narration = std::move(narration), .panels = board.panels(), .piles = numbers.own};
    step.beats = std::move(board).beats();
    return step;
}

Question by_hand_question(Prose ask, BundlesPanel picture, Count right, std::string otherwise) {
    return {.ask = std::move(ask),
            .form = AnswerForm::bits,
            .width = picture.width,
            .accepted = {right},
            .otherwise = std::move(otherwise),
            .picture = {std::move(picture)}};
}

}  // namespace binary

trace::Trace binary_lesson(const Piles& piles) {
    using namespace binary;
    const Numbers numbers(piles);
    return {"Binary, by hand",
            {
                tens_and_ones(numbers),
                count_up(numbers),
                write_and_read(numbers),
                add_with_carries(numbers),
                cancel_the_pairs(numbers),
                find_the_single(numbers),
            }};
}

}  // namespace nimstep::lessons
