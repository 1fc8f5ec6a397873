#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <vector>

#include "core/base/wording.hpp"
#include "core/deck/open_lesson.hpp"
#include "core/games/grundy/rule_text.hpp"

namespace nimstep::test {

inline Position one_to(Count last) {
    Position piles(last);
    std::iota(piles.begin(), piles.end(), 1);
    return piles;
}

/// Small, empty, lost, tall, long and 64-bit.
inline std::vector<Position> awkward_positions() {
    constexpr Count most = ~Count{0};
    Position many_wide = one_to(12);
    for (Count& pile : many_wide) pile *= 0x9E3779B97F4A7C15;
    return {{},
            {0},
            {1},
            {0, 0, 2},
            {3, 4, 5},
            {5, 4, 3},
            {1, 2, 3},
            {13, 6, 8},
            {3, 1, 1},
            {1, 1, 4},
            {1, 1, 1, 1},
            {7, 6, 5, 4, 3, 2, 9},
            {100},
            {63, 40},
            {1000, 77, 5},
            {most, most},
            {most, most / 3, 12345678901234567890U},
            many_wide,
            one_to(40),
            one_to(1'000'001)};
}

/// Every kind, with some that allow no move from a small pile, or very many.
inline constexpr std::array awkward_rules{"subtract:1,3,4",
                                          "subtract:2,5,7",
                                          "subtract:1",
                                          "subtract:20,900",
                                          "nim",
                                          "kayles",
                                          "dawson",
                                          "grundy",
                                          "squares",
                                          "lasker",
                                          "octal:0.6",
                                          "octal:0.0",
                                          "octal:4.7777777777777777"};

/// Every step of a short trace. Of a long one, both ends of each chapter and some in between.
inline std::set<std::size_t> steps_to_check(const trace::Trace& trace) {
    std::set<std::size_t> steps;
    for (const trace::ChapterSpan& chapter : trace.chapters()) {
        const std::size_t stride = chapter.length / 12 + 1;
        for (std::size_t i = 0; i < chapter.length; i += i < 6 ? 1 : stride) {
            steps.insert({chapter.first + i, chapter.first + chapter.length - 1 - i % 4});
        }
    }
    return steps;
}

/// None where the lesson refuses the position, as it may if it names its limit. A lesson on one
/// pile is given the first, and one that takes none is checked once.
inline std::optional<deck::OpenLesson> study_of(const lessons::Lesson& lesson, const Piles& piles) {
    if (!lesson.takes_position())
        return piles.position() == Position{3, 4, 5} ? std::optional(deck::OpenLesson(lesson))
                                                     : std::nullopt;
    const bool one = lesson.takes == lessons::Takes::one_pile && piles.size() > 0;
    try {
        return deck::OpenLesson(lesson, one ? Piles({piles[0]}) : piles);
    } catch (const BadInput& refusal) {
        const std::string message = refusal.what();
        CHECK(lesson.takes_rules());
        CHECK((message.find("limit") != std::string::npos ||
               message.find("one pile") != std::string::npos));
        return std::nullopt;
    }
}

/// Calls `check(trace)` for every lesson in the catalog on every awkward position, and for a
/// lesson on one pile under every awkward rule.
template <typename Check>
void for_every_trace(const Check& check) {
    for (const Position& position : awkward_positions()) {
        const Piles piles(position);
        const std::size_t shown = std::min<std::size_t>(position.size(), 8);
        for (const lessons::Lesson& lesson : lessons::catalog()) {
            INFO(lesson.name, " on ", spelled(std::span(position).first(shown)), " (",
                 position.size(), " piles)");
            if (const auto opened = study_of(lesson, piles)) check(opened->trace());
        }
    }
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        if (lesson.takes != lessons::Takes::one_pile) continue;
        for (const char* const rule : awkward_rules) {
            for (const Count pile : {0, 1000}) {
                INFO(lesson.name, " on ", pile, " under ", std::string(rule));
                check(
                    lesson.trace(*lesson.game(Piles({pile}), std::vector{games::read_rule(rule)})));
            }
        }
    }
}

}  // namespace nimstep::test
