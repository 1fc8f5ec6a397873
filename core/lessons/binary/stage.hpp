#pragma once

#include <string>
#include <vector>

#include "core/lessons/shared/bundling.hpp"
#include "core/trace/chapter.hpp"

// What the chapters of the lesson on binary share.
namespace nimstep::lessons::binary {

/// The two numbers that are written, added and XORed.
struct Numbers {
    explicit Numbers(Piles position);

    Piles own;
    Count a = 5;
    Count b = 3;
    int width = 4;       ///< Their sum fits in so many columns.
    std::string origin;  ///< A sentence that says whose they are.
};

/// What a small row of stones shows of tens, and then of binary.
inline constexpr Count dozen_or_so = 13;

/// A number in bundles. The stones of each size are its own, so none moves when others come or go.
trace::BundleRow number_row(const std::string& key, std::size_t pile, Count value);

/// Gives such a row another value.
void set_value(trace::BundleRow& row, Count value);

/// The row above the others, for a bundle on its way to the next column.
trace::BundleRow carry_row(Count value = 0);

/// A click on any of its digits switches it.
trace::BundlesPanel table_of(int width, std::vector<trace::BundleRow> rows);

/// "101".
std::string in_bits(Count value);

/// A box's place in a line of boxes, with nothing drawn there.
trace::Term place_of(const trace::Term& box);

/// The step whose picture is where the storyboard has come to.
trace::Step step_from(const Numbers& numbers, trace::Storyboard board, trace::Prose narration);

/// Asks for the bits of `right`, to be found by hand in that picture.
trace::Question by_hand_question(trace::Prose ask, trace::BundlesPanel picture, Count right,
                                 std::string otherwise);

trace::Chapter tens_and_ones(const Numbers& numbers);
trace::Chapter count_up(const Numbers& numbers);
trace::Chapter write_and_read(const Numbers& numbers);
trace::Chapter add_with_carries(const Numbers& numbers);
trace::Chapter cancel_the_pairs(const Numbers& numbers);
trace::Chapter find_the_single(const Numbers& numbers);

}  // namespace nimstep::lessons::binary
