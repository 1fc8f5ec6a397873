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
                                          "octal:4.7777777777777777",
                                          "subtract:1..3",
                                          "subtract:5..1000000000"};

/// Those whose tables are not of Grundy values, or whose splits have many parts.
inline constexpr std::array unusual_rules{
    "misere:subtract:1..3", "misere:nim", "misere:squares", "misere:kayles",
    "lua:function options(n) return n > 2 and {n // 2, {n - 1, 1, 1}, {2, 2, 2, 2}} or {} end"};

/// Each with its tokens: a lone node, a wide graph, a deep one, long numbers and long positions.
inline std::vector<std::pair<std::string, Position>> awkward_graphs() {
    std::string wide = "graph:0-1";
    std::string deep = "graph:1-0";
    for (int node = 2; node < 40; ++node) {
        wide += fmt::format(",0-{}", node);
        for (int lower = 0; lower < node; ++lower) deep += fmt::format(",{}-{}", node, lower);
    }
    const std::string one_less = R"(lua:function moves(p)
        local found = {}
        for i = 1, #p do
          if p[i] > 0 then local q = {table.unpack(p)} q[i] = p[i] - 1 found[#found + 1] = q end
        end
        return found end)";
    return {{"graph:5", {5}},
            {wide, {0, 0, 0, 0, 0}},
            {deep, {39, 17, 3}},
            {"misere:" + deep, {39}},
            {"graph:18446744073709551615-18446744073709551614,18446744073709551614-1234567890",
             {~Count{0}}},
            {one_less, {2, 1}},
            {one_less, {1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 100}}};
}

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
/// pile is given the first, others the nearest that they take, and one that takes none is checked
/// once.
inline std::optional<deck::OpenLesson> study_of(const lessons::Lesson& lesson, const Piles& piles) {
    if (!lesson.takes_position())
        return piles.position() == Position{3, 4, 5} ? std::optional(deck::OpenLesson(lesson))
                                                     : std::nullopt;
    Position position = piles.position();
    if (lesson.takes == lessons::Takes::one_pile && !position.empty()) position.resize(1);
    if (lesson.takes == lessons::Takes::two_piles) position.resize(2);
    if (lesson.kind.arrange) position = lesson.kind.arrange(position, lesson.default_rules(1));
    try {
        return deck::OpenLesson(lesson, Piles(position));
    } catch (const BadInput& refusal) {
        const std::string message = refusal.what();
        CHECK((lesson.takes_rules() || lesson.name == "staircase"));
        CHECK((message.find("limit") != std::string::npos ||
               message.find("one pile") != std::string::npos));
        return std::nullopt;
    }
}

/// Calls `check(trace)` for every lesson in the catalog on every awkward position, and for a
/// lesson on one pile under every awkward rule.
template <typename Check>
void for_every_trace(const Check& check) {
    std::size_t count = 0;
    const auto is_skipped = [&] { return count++ % NIMSTEP_TRACE_STRIDE != 0; };
    for (const Position& position : awkward_positions()) {
        const Piles piles(position);
        const std::size_t shown = std::min<std::size_t>(position.size(), 8);
        for (const lessons::Lesson& lesson : lessons::catalog()) {
            if (is_skipped()) continue;
            INFO(lesson.name, " on ", spelled(std::span(position).first(shown)), " (",
                 position.size(), " piles)");
            if (const auto opened = study_of(lesson, piles)) check(opened->trace());
        }
    }
    const auto check_under = [&](std::string_view name, const std::string& rule,
                                 const Position& position) {
        if (is_skipped()) return;
        INFO(name, " on ", spelled(position), " under ", rule.substr(0, 40));
        check(deck::OpenLesson(lessons::lesson_named(name), Piles(position),
                               std::array{games::read_rule(rule)})
                  .trace());
    };
    for (const auto& [rule, tokens] : awkward_graphs()) check_under("graph", rule, tokens);
    for (const char* const rule : awkward_rules) {
        for (const Count pile : {0, 1000}) check_under("grundy", rule, {pile});
    }
    for (const std::string rule : unusual_rules) {
        for (const Count pile : {0, rule == "misere:kayles" ? 19 : 1000})
            check_under("grundy", rule, {pile});
    }
    check_under("grundy", "squares", {40});
    check_under("grundy", "kayles", {20});
    check_under("sum", unusual_rules.back(), {9, 7, 3});
    check(deck::OpenLesson(lessons::lesson_named("staircase"),
                           Piles({weight(62), weight(61), 5, weight(60)}))
              .trace());
}

}  // namespace nimstep::test
