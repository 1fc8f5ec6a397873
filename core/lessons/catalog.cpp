#include "core/lessons/catalog.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep::lessons {

using namespace games;
using namespace trace;

Trace columns_lesson(const Piles& piles);
Trace nim_lesson(const Piles& piles);
Trace proof_lesson(const Piles& piles);
Trace misere_lesson(const Piles& piles);
Trace grundy_lesson(const SumGame& game);
Trace sum_lesson(const SumGame& game);
Trace chalkboard_lesson(const Piles& piles);
Trace pitfalls_lesson();

namespace {

template <Trace (*Build)(const Piles&)>
Trace on_piles(const Game& game) {
    return Build(piles_of(game));
}

template <Trace (*Build)(const SumGame&)>
Trace on_rules(const Game& game) {
    return Build(std::get<SumGame>(game));
}

template <Trace (*Build)()>
Trace on_nothing(const Game& /*game*/) {
    return Build();
}

}  // namespace

std::span<const Lesson> catalog() {
    // clang-format off
    static const std::vector<Lesson> lessons{
        {"columns", "Binary columns", "why binary, and why XOR", Input::nim, on_piles<columns_lesson>, {13, 6, 8}},
        {"nim", "Nim walkthrough", "the algorithm, line by line", Input::nim, on_piles<nim_lesson>, {3, 4, 5}},
        {"proof", "The proof", "why a nim-sum of 0 loses", Input::nim, on_piles<proof_lesson>, {1, 2, 3}},
        {"misere", "Misère Nim", "the last stone loses", Input::misere, on_piles<misere_lesson>, {1, 1, 4}},
        {"grundy", "Grundy values", "a number for any pile, under any rule", Input::pile_and_rule, on_rules<grundy_lesson>, {12}, {"subtract:1,3,4"}},
        {"sum", "Sums of games", "the Sprague–Grundy theorem", Input::piles_and_rules, on_rules<sum_lesson>, {6, 2, 4}, {"subtract:1,3,4", "nim", "kayles"}},
        {"chalkboard", "Chalkboard XOR", "a game where 0 wins", Input::chalkboard, on_piles<chalkboard_lesson>, {1, 1, 2}},
        {"pitfalls", "Pitfalls", "when XOR applies, and the usual mistakes", Input::none, on_nothing<pitfalls_lesson>},
    };
    // clang-format on
    return lessons;
}

const Lesson* find_lesson(std::string_view name) {
    const auto lessons = catalog();
    const auto found = std::ranges::find(lessons, name, &Lesson::name);
    return found == lessons.end() ? nullptr : &*found;
}

const Lesson& lesson_named(std::string_view name) {
    if (const Lesson* const lesson = find_lesson(name)) return *lesson;
    std::vector<std::string> names;
    for (const Lesson& lesson : catalog()) names.emplace_back(lesson.name);
    throw BadInput("{}", unknown_name("lesson", name, names));
}

}  // namespace nimstep::lessons
