// The columns in which an exercise is worked.

#include <algorithm>

#include "core/base/wording.hpp"
#include "core/practice/drills.hpp"

namespace nimstep::practice::drill {
using namespace trace;

namespace {

WorkRow bits_row(const WorkPanel& work, std::string label, Count value, const std::string& advice) {
    WorkRow row{std::move(label)};
    for (int bit = static_cast<int>(work.headings.size()) - 1; bit >= 0; --bit)
        row.cells.push_back({has_bit(value, bit) ? 1U : 0U, advice});
    return row;
}

}  // namespace

WorkPanel binary_columns(int width) {
    WorkPanel work;
    for (int bit = width - 1; bit >= 0; --bit) work.headings.push_back(column_name(bit));
    return work;
}

WorkPanel columns_to_fill(std::span<const Count> numbers, std::string total_name) {
    WorkPanel work = binary_columns(std::max(top_bit(std::ranges::max(numbers)), 1) + 1);
    Count total = 0;
    for (const Count number : numbers) {
        work.rows.push_back(
            bits_row(work, std::to_string(number), number,
                     fmt::format("The columns with a 1 in that row must add up to {}.", number)));
        total ^= number;
    }
    work.rows.push_back(
        bits_row(work, std::move(total_name), total,
                 "Count the 1s above it: an odd count gives 1, and an even count gives 0."));
    work.rows.back().ruled = true;
    return work;
}

WorkPanel xor_to_fill(std::span<const Count> numbers, std::string total_name) {
    WorkPanel work = columns_to_fill(numbers, std::move(total_name));
    work.answer_cells = static_cast<int>(work.headings.size());
    return work;
}

void add_answer_row(WorkPanel& work, std::string label, Count answer, const std::string& advice) {
    work.rows.push_back(bits_row(work, std::move(label), answer, advice));
    work.answer_cells = static_cast<int>(work.headings.size());
}

Exercise worked_on(Exercise exercise, const WorkPanel& work) {
    exercise.posed.emplace_back(work);
    exercise.solved.emplace_back(work.solved());
    exercise.work = work;
    return exercise;
}

}  // namespace nimstep::practice::drill
