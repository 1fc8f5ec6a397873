// From what a user gives a lesson to the game that it teaches.

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/catalog.hpp"

namespace nimstep::lessons {

using namespace games;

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

SharedGame Lesson::game(Piles piles, std::span<const Rule> rules, const Progress& progress) const {
    if (piles.size() > 0) require_position();
    if (!takes_rules() && !rules.empty())
        throw BadInput("{} takes no rule; grundy and sum do", name);

    if (takes == Takes::one_pile && piles.size() != 1) {
        throw BadInput("{} takes one pile, and {} were given; for several, use sum", name,
                       piles.size());
    }
    const std::vector<Rule> defaults = default_rules(*this, piles.size());
    return kind.start(std::move(piles), rules.empty() ? defaults : rules, progress);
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
