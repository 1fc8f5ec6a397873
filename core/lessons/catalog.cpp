#include "core/lessons/catalog.hpp"

#include <algorithm>
#include <utility>

#include "core/games/graph/graph_game.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/sum_game.hpp"
#include "core/games/wythoff.hpp"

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
Trace staircase_lesson(const Game& game);
Trace slide_lesson(const Game& game);
Trace coins_lesson(const Game& game);
Trace wythoff_lesson(const Wythoff& game);
Trace graph_lesson(const GraphGame& game);
Trace pitfalls_lesson();

namespace {

template <Trace (*Build)(const Piles&)>
Trace on_piles(const Game& game) {
    return Build(game.piles());
}

template <typename Kind, Trace (*Build)(const Kind&)>
Trace on_a(const Game& game) {
    return Build(dynamic_cast<const Kind&>(game));
}

template <Trace (*Build)()>
Trace on_nothing(const Game& /*game*/) {
    return Build();
}

}  // namespace

std::span<const Lesson> catalog() {
    using kinds::plain_nim, kinds::bundled_nim, kinds::misere_nim, kinds::any_rules,
        kinds::erasures;
    // clang-format off
    static const std::vector<Lesson> lessons{
        {"binary", "Binary by hand", "counting in twos, and XOR", bundled_nim, on_piles<binary_lesson>, {5, 3}, {}, Takes::piles, {"add/sum"}, 2},
        {"columns", "Binary columns", "how to win, and why XOR", bundled_nim, on_piles<columns_lesson>, {13, 6, 8}, {}, Takes::piles, {"pair/3/column"}},
        {"nim", "Nim walkthrough", "the algorithm, line by line", plain_nim, on_piles<nim_lesson>, {3, 4, 5}, {}, Takes::piles, {"verdict", 2}},
        {"proof", "The proof", "why a nim-sum of 0 loses", plain_nim, on_piles<proof_lesson>, {1, 2, 3}, {}, Takes::piles, {"graph/start/label", 1}},
        {"misere", "Misère Nim", "the last stone loses", misere_nim, on_piles<misere_lesson>, {1, 1, 4}, {}, Takes::piles, {"one/switch", 1}},
        {"grundy", "Grundy values", "a number for any pile, under any rule", any_rules, on_a<SumGame, grundy_lesson>, {12}, {"subtract:1,3,4"}, Takes::one_pile, {"table/6/mex", 1}},
        {"sum", "Sums of games", "the Sprague–Grundy theorem", any_rules, on_a<SumGame, sum_lesson>, {6, 2, 4}, {"subtract:1,3,4", "nim", "kayles"}, Takes::piles, {"closing"}},
        {"staircase", "Staircase", "Nim in disguise: the odd stairs", kinds::staircase, staircase_lesson, {0, 2, 1, 4, 3}, {}, Takes::piles, {"opening"}, 3},
        {"slide", "Sliding coins", "Nim in disguise: the gaps", kinds::slide, slide_lesson, {2, 5, 7, 12}, {}, Takes::places, {"piles/light"}, 3},
        {"coins", "Turning coins", "Nim in disguise: the heads", kinds::coins, coins_lesson, {2, 3, 5}, {}, Takes::places, {"opening"}, 3},
        {"wythoff", "Wythoff's game", "where XOR fails", kinds::wythoff, on_a<Wythoff, wythoff_lesson>, {4, 6}, {}, Takes::two_piles, {"lost/2/strike"}, 3},
        {"graph", "Any game", "tokens on a graph, or your own moves", kinds::tokens, on_a<GraphGame, graph_lesson>, {1, 2}, {"graph:0-1,0-2,1-3,1-4,2-5,2-6,2-7,3-4,3-5,4-6,5-6,5-7,6-7"}, Takes::nodes, {"outcomes/rest"}, 3},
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

void check_rules(const Lesson& lesson, std::span<const Rule> rules) {
    const bool is_on_a_graph = lesson.takes == Takes::nodes;
    if (!lesson.takes_rules() && !rules.empty())
        throw BadInput("{} takes no rule; grundy and sum do, and so does graph", lesson.name);
    if (is_on_a_graph && rules.size() > 1) throw BadInput("graph takes one graph, or one rule");
    for (const Rule& rule : rules) {
        if (is_on_a_graph && !rule.is_for_a_token()) {
            throw BadInput(
                "{} is for piles, in grundy or sum; graph takes arrows, or a function "
                "moves(position)",
                rule.name);
        }
        if (rule.misere && lesson.takes == Takes::piles) {
            throw BadInput(
                "where the last move loses, values do not XOR; use grundy for one pile, "
                "or misere for Nim");
        }
    }
}

}  // namespace

std::vector<Rule> Lesson::default_rules(std::size_t piles) const {
    std::vector<Rule> rules;
    for (const std::string_view text : example_rules) rules.push_back(read_rule(text));
    if (rules.size() > 1 && rules.size() != piles) rules.resize(1);
    return rules;
}

Position Lesson::example_under(std::span<const Rule> rules) const {
    if (takes != Takes::nodes || rules.empty() || rules.front() == default_rules(1).front())
        return example;
    check_rules(*this, rules);
    if (rules.front().script)
        throw BadInput("give the position that {} starts from", rules.front().name);
    const Graph& graph = *rules.front().graph;
    Node deepest = 0;
    for (Node node = 0; node < graph.size(); ++node) {
        if (graph.depth(node) > graph.depth(deepest)) deepest = node;
    }
    return {graph.label(deepest).front()};
}

void Lesson::require_position() const {
    if (!takes_position())
        throw BadInput("{} takes no position; it has its own. For yours, choose another lesson",
                       name);
}

SharedGame Lesson::game(Piles piles, std::span<const Rule> rules, const TableMaker& tables) const {
    if (piles.size() > 0) require_position();
    check_rules(*this, rules);

    if (takes == Takes::one_pile && piles.size() != 1) {
        throw BadInput("{} takes one pile, and {} were given; for several, use sum", name,
                       piles.size());
    }
    const std::vector<Rule> defaults = default_rules(piles.size());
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
    const std::vector<Rule> own_rules = default_rules(1);
    Piles piles;
    for (int draw = 0; draw < most_draws; ++draw) {
        Position sizes(as_index(random_between(random, 3, 5)));
        if (takes == Takes::one_pile || rules.size() > 1)
            sizes.resize(std::max<std::size_t>(rules.size(), 1));
        if (takes == Takes::two_piles || takes == Takes::nodes) sizes.resize(2);
        for (Count& size : sizes)
            size = random_between(random, 1, takes == Takes::nodes ? ~Node{0} : 12);
        if (kind.arrange) sizes = kind.arrange(std::move(sizes), rules.empty() ? own_rules : rules);
        piles = Piles(std::move(sizes));
        if (outcome == Outcome::any ||
            game(piles, rules)->solve().first_player_wins == (outcome == Outcome::won))
            break;
    }
    return piles;
}

}  // namespace nimstep::lessons
