#include "core/lessons/shared/pictures.hpp"

#include <algorithm>

#include "core/lessons/shared/xor_motion.hpp"

namespace nimstep::lessons {
using namespace trace;
namespace {

constexpr std::size_t pile_slots = 7;

std::size_t summed(const Piles& piles, const Spotlight& light) {
    return light.summed.value_or(piles.size());
}

Role role_of(std::size_t index, const Spotlight& light) {
    if (light.lit && index == light.around) return Role::focus;
    return light.summed && index >= *light.summed ? Role::dimmed : Role::plain;
}

BitRow pile_row(const Piles& piles, std::size_t index, const Spotlight& light) {
    return {.key = pile_key(index),
            .name = fmt::format("pile {}", index),
            .value = piles[index],
            .role = role_of(index, light),
            .pile = index,
            .marked = index == light.around ? light.changed : 0,
            .waiting = index >= summed(piles, light) && role_of(index, light) == Role::focus
                           ? piles[index]
                           : 0};
}

BitRow folded_row(std::string key, const Piles& piles, PileWindow range, const Spotlight& light) {
    return {.key = std::move(key),
            .name = fmt::format("{} more", range.last - range.first),
            .value = piles.xor_between(range.first, range.last),
            .role = range.first < summed(piles, light) ? Role::plain : Role::dimmed};
}

}  // namespace

PileWindow window_of(std::size_t count, std::size_t around, std::size_t slots) {
    if (count <= slots) return {0, count};
    const std::size_t page = slots - 2;
    const std::size_t first = std::min(around - around % page, count - page);
    return {first, first + page};
}

PilesPanel stones_of(const Piles& piles, const Spotlight& light) {
    const PileWindow window = window_of(piles.size(), light.around, pile_slots);
    const Count sum = piles.xor_between(0, summed(piles, light));
    PilesPanel panel{.before = window.first,
                     .after = piles.size() - window.last,
                     .tallest = piles.tallest(),
                     .badge = {{"nim-sum = "}, {std::to_string(sum), balance(sum)}},
                     .badge_role = light.summed ? Role::plain : balance(sum)};
    for (std::size_t i = window.first; i < window.last; ++i) {
        panel.piles.push_back({.index = i,
                               .size = piles[i],
                               .role = role_of(i, light),
                               .target = i == light.around ? light.target : std::nullopt});
    }
    return panel;
}

BitsPanel columns_of(const Piles& piles, const Spotlight& light) {
    const PileWindow window = window_of(piles.size(), light.around, pile_slots);
    const Count sum = piles.xor_between(0, summed(piles, light));
    const Count in_question = light.changed != 0 ? light.changed : sum;
    BitsPanel panel{.width = top_bit(piles.tallest()) + 1,
                    .focus_bit = top_bit(in_question != 0 ? in_question : piles.tallest()),
                    .row_slots = std::min(piles.size(), pile_slots),
                    .total = BitRow{"total", "nim-sum", sum, balance(sum)}};
    if (window.first > 0)
        panel.rows.push_back(folded_row("before", piles, {0, window.first}, light));
    for (std::size_t i = window.first; i < window.last; ++i)
        panel.rows.push_back(pile_row(piles, i, light));
    if (window.last < piles.size())
        panel.rows.push_back(folded_row("after", piles, {window.last, piles.size()}, light));
    return panel;
}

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
        number.mark = board.is_fatal(place) ? Span{"fatal", Role::even} : Span{"safe"};
    return number;
}

Span count_figure(std::size_t count) {
    const bool even = count % 2 == 0;
    return {fmt::format("{}: {}", counted(count, "number"), even ? "even" : "odd"),
            even ? Role::even : Role::odd};
}

}  // namespace

Prose xor_figure(std::string label, Count sum) {
    return {{std::move(label)}, {std::to_string(sum)}};
}

BoardPanel slate_of(const games::Chalkboard& board, const BoardLight& light) {
    const Piles& piles = board.piles();
    const std::size_t page = page_size(piles.tallest());
    // Pages never overlap, so pointing at a number cannot turn the page under the mouse.
    const std::size_t first = light.around - light.around % page;
    const std::size_t last = std::min(first + page, piles.size());
    const Count sum = piles.xor_between(0, light.summed.value_or(piles.size()));
    const Prose total = xor_figure(light.summed ? "so far: " : "XOR = ", sum);
    BoardPanel panel{.heading = {light.heading},
                     .before = first,
                     .after = piles.size() - last,
                     .largest = piles.tallest(),
                     .figures = {total, {count_figure(board.count())}}};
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
