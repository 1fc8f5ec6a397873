#include "core/lessons/shared/board_pictures.hpp"

#include <algorithm>

#include "core/base/wording.hpp"

namespace nimstep::lessons {

using namespace trace;

namespace {

/// Longer numbers leave room for fewer.
std::size_t page_size(Count largest) {
    if (largest < 1'000'000) return 12;
    return largest < 1'000'000'000'000 ? 8 : 4;
}

BoardNumber number_at(const games::Chalkboard& board, std::size_t place, const BoardLight& light) {
    if (!board.has(place)) return {.place = place, .erased = true};
    BoardNumber number{.place = place, .value = board.piles()[place]};
    if (light.summed && place >= *light.summed) number.role = Role::dimmed;
    if (place == light.around && light.role != Role::plain) number.role = light.role;
    if (light.marks && !board.is_over())
        number.mark = board.is_fatal(place) ? Span{"fatal", Role::odd} : Span{"safe", Role::even};
    return number;
}

Span count_figure(std::size_t count) {
    const bool even = count % 2 == 0;
    return {fmt::format("{}: {}", counted(count, "number"), even ? "even" : "odd"),
            even ? Role::even : Role::odd};
}

}  // namespace

BoardPanel slate_of(const games::Chalkboard& board, const BoardLight& light) {
    const Piles& piles = board.piles();
    const std::size_t page = page_size(piles.tallest());
    // Pages never overlap, so pointing at a number cannot turn the page under the mouse.
    const std::size_t first = light.around - light.around % page;
    const std::size_t last = std::min(first + page, piles.size());
    const Count sum = piles.xor_between(0, light.summed.value_or(piles.size()));
    const Span total =
        light.summed ? Span{fmt::format("so far: {}", sum)} : Span{fmt::format("XOR = {}", sum)};
    BoardPanel panel{.heading = {light.heading},
                     .before = first,
                     .after = piles.size() - last,
                     .largest = piles.tallest(),
                     .figures = {total, count_figure(board.count())}};
    for (std::size_t place = first; place < last; ++place)
        panel.numbers.push_back(number_at(board, place, light));
    return panel;
}

BitsPanel columns_of(const games::Chalkboard& board, const BoardLight& light) {
    BitsPanel panel = columns_of(
        board.piles(),
        {.around = light.around, .lit = light.role != Role::plain, .summed = light.summed});
    std::erase_if(panel.rows, [&](const BitRow& row) { return row.pile && !board.has(*row.pile); });
    for (BitRow& row : panel.rows) {
        if (row.pile) row.name = fmt::format("#{}", *row.pile);
    }
    panel.total->name = "XOR";
    return panel;
}

std::string number_phrase(const games::Chalkboard& board, std::size_t place) {
    return fmt::format("the {} at #{}", board.piles()[place], place);
}

}  // namespace nimstep::lessons
