#include "core/lessons/catalog.hpp"

#include <algorithm>
#include <utility>

#include "core/games/chalkboard.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/nim.hpp"
#include "core/games/sum_game.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;

Trace binary_lesson(const Piles& piles);
Trace columns_lesson(const Piles& piles);
Trace nim_lesson(const Piles& piles);
Trace proof_lesson(const Piles& piles);
Trace misere_lesson(const Piles& piles);
Trace grundy_lesson(const SumGame& game);
Trace sum_lesson(const SumGame& game);
Trace chalkboard_lesson(const Piles& piles);
Trace pitfalls_lesson();

namespace {

template <typename Kind, auto... Options>
SharedGame from_piles(Piles piles, std::span<const Rule> /*rules*/, const TableMaker& /*tables*/) {
    return std::make_shared<Kind>(std::move(piles), Options...);
}

SharedGame from_rules(Piles piles, std::span<const Rule> rules, const TableMaker& tables) {
    return std::make_shared<SumGame>(sum_game(std::move(piles), rules, tables));
}

constexpr GameKind plain_nim{from_piles<NimGame>, match::nim_view};
constexpr GameKind bundled_nim{from_piles<NimGame>, match::bundles_view};
constexpr GameKind misere_nim{from_piles<NimGame, Ending::last_stone_loses>, match::nim_view};
constexpr GameKind any_rules{from_rules, match::sum_view};
constexpr GameKind erasures{from_piles<Chalkboard>, match::chalkboard_view};

template <Trace (*Build)(const Piles&)>
Trace on_piles(const Game& game) {
    return Build(game.piles());
}

template <Trace (*Build)(const SumGame&)>
Trace on_rules(const Game& game) {
    return Build(dynamic_cast<const SumGame&>(game));
}

template <Trace (*Build)()>
Trace on_nothing(const Game& /*game*/) {
    return Build();
}

}  // namespace

std::span<const Lesson> catalog() {
    // clang-format off
    static const std::vector<Lesson> lessons{
        {"binary", "Binary by hand", "counting in twos, and XOR", bundled_nim, on_piles<binary_lesson>, {5, 3}, {}, Takes::piles, {"add/sum"}, 2},
        {"columns", "Binary columns", "how to win, and why XOR", bundled_nim, on_piles<columns_lesson>, {13, 6, 8}, {}, Takes::piles, {"pair/3/column"}},
        {"nim", "Nim walkthrough", "the algorithm, line by line", plain_nim, on_piles<nim_lesson>, {3, 4, 5}, {}, Takes::piles, {"verdict", 2}},
        {"proof", "The proof", "why a nim-sum of 0 loses", plain_nim, on_piles<proof_lesson>, {1, 2, 3}, {}, Takes::piles, {"graph/start/label", 1}},
        {"misere", "Misère Nim", "the last stone loses", misere_nim, on_piles<misere_lesson>, {1, 1, 4}, {}, Takes::piles, {"one/switch", 1}},
        {"grundy", "Grundy values", "a number for any pile, under any rule", any_rules, on_rules<grundy_lesson>, {12}, {"subtract:1,3,4"}, Takes::one_pile, {"table/6/mex", 1}},
        {"sum", "Sums of games", "the Sprague–Grundy theorem", any_rules, on_rules<sum_lesson>, {6, 2, 4}, {"subtract:1,3,4", "nim", "kayles"}, Takes::piles, {"closing"}},
        {"chalkboard", "Chalkboard XOR", "a game where 0 wins", erasures, on_piles<chalkboard_lesson>, {1, 1, 2}, {}, Takes::piles, {"opening"}},
        {"pitfalls", "Pitfalls", "when XOR applies, and the usual mistakes", plain_nim, on_nothing<pitfalls_lesson>, {}, {}, Takes::nothing, {"largest/run", 1}},
    };
    // clang-format on
    return lessons;
}

const Lesson* lesson_after(const Lesson& lesson) {
    const auto lessons = catalog();
    const auto found = std::ranges::find(lessons, lesson.name, &Lesson::name);
    return lessons.end() - found > 1 ? &*std::next(found) : nullptr;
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

// From what a user gives a lesson to the game that it teaches.

namespace {

std::vector<Rule> default_rules(const Lesson& lesson, std::size_t piles) {
    std::vector<Rule> rules;
    for (const std::string_view name : lesson.example_rules) rules.push_back(read_rule(name));
    if (rules.size() > 1 && rules.size() != piles) rules.resize(1);
    return rules;
}

}  // namespace

void Lesson::require_position() const {
    if (!takes_position())
        throw BadInput("{} takes no position; it has its own. For yours, choose another lesson",
                       name);
}

SharedGame Lesson::game(Piles piles, std::span<const Rule> rules, const TableMaker& tables) const {
    if (piles.size() > 0) require_position();
    if (!takes_rules() && !rules.empty())
        throw BadInput("{} takes no rule; grundy and sum do", name);

    if (takes == Takes::one_pile && piles.size() != 1) {
        throw BadInput("{} takes one pile, and {} were given; for several, use sum", name,
                       piles.size());
    }
    const std::vector<Rule> defaults = default_rules(*this, piles.size());
    return kind.start(std::move(piles), rules.empty() ? defaults : rules, tables);
}

SharedGame Lesson::edited(const Game& before, const Edit& edit) const {
    if (!takes_position())
        throw BadInput("This lesson has its own positions. To change piles, choose another.");
    SharedGame after = before.edited(edit);
    if (takes == Takes::one_pile && after->piles().size() != 1)
        throw BadInput("This lesson is about one pile. For several, open the lesson on sums.");
    return after;
}

Piles Lesson::random_piles(Random& random, Outcome outcome, std::span<const Rule> rules) const {
    if (!takes_position()) return Piles();
    // About one draw in sixteen is lost at Nim, so this many all but never run out.
    constexpr int most_draws = 500;
    Piles piles;
    for (int draw = 0; draw < most_draws; ++draw) {
        Position sizes(random_between(random, 3, 5));
        if (takes == Takes::one_pile || rules.size() > 1)
            sizes.resize(std::max<std::size_t>(rules.size(), 1));
        for (Count& size : sizes) size = random_between(random, 1, 12);
        piles = Piles(std::move(sizes));
        if (outcome == Outcome::any ||
            game(piles, rules)->solve().first_player_wins == (outcome == Outcome::won))
            break;
    }
    return piles;
}

}  // namespace nimstep::lessons
