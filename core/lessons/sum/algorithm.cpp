// The algorithm for a sum of games, line by line: each value, their XOR, a target, a real move.

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/sum/solved.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;

namespace embedded {
extern const std::string_view sum_py, sum_cpp, sum_js;
}

namespace sum {
namespace {

/// A loop is followed for this many piles, and the rest of it is told in one step.
constexpr std::size_t most_rounds = 6;

std::shared_ptr<const Listings> listings() {
    static const auto all = listings_of(embedded::sum_py, embedded::sum_cpp, embedded::sum_js);
    return all;
}

Step show_line(const Solved& solved, Prose narration, GamesPanel lanes,
               const std::vector<Variable>& set, std::optional<std::size_t> pointer = {}) {
    CodePanel code{listings(), {{"i"}, {"g"}, {"nim_sum"}, {"target"}}, solved.values.tallest()};
    for (const Variable& one : set)
        *std::ranges::find(code.variables, one.name, &Variable::name) = one;
    if (pointer) lane_at(lanes, *pointer).role = Role::focus;
    return {.narration = std::move(narration),
            .panels = {std::move(code), std::move(lanes)},
            .piles = solved.game.piles(),
            .pointer = pointer};
}

/// Python's `g`, left over from the round before `next`.
Variable old_g(const Solved& solved, std::size_t next) {
    return {"g", next > 0 ? std::optional(solved.values[next - 1]) : std::nullopt, Role::dimmed,
            true};
}

/// Each option with its value, or only the values where that would be long.
Prose options_note(const Solved& solved, std::size_t pile) {
    constexpr std::size_t longest = 80;
    constexpr std::size_t most_options = 2000;
    const GrundyTable& table = solved.game.table(pile);
    const std::vector<Option> options =
        table.rule().options(solved.game.piles()[pile], most_options);
    if (options.empty()) return say("It has no move.");
    if (options.size() == most_options) return {};
    std::vector<std::string> parts;
    std::set<Count> values;
    for (const Option option : options) {
        parts.push_back(fmt::format(
            "{} (value {})", leaves_phrase({pile, option.first, option.second}), table.of(option)));
        values.insert(table.of(option));
    }
    for (const std::string& text :
         {fmt::format("It can become {}", fmt::join(parts, ", ")),
          fmt::format("Its moves reach the values {}", fmt::join(values, ", "))}) {
        if (text.size() <= longest) return {{text}};
    }
    return {};
}

// 1. Each game becomes a Nim pile.

GamesPanel folding(const Solved& solved, std::size_t around, std::size_t known,
                   std::size_t summed) {
    GamesPanel lanes = solved.lanes(around);
    for (Lane& lane : lanes.lanes) {
        if (lane.index >= known) lane.value.reset();
    }
    show_nim_sum(lanes, solved.values.xor_between(0, summed));
    lanes.badge_role = Role::plain;
    return lanes;
}

Step start(const SharedSolved& solved) {
    return show_line(
        *solved,
        say("The plan: swap each game for [focus:the Nim pile that plays like it].\nThe "
            "size of that Nim pile is the game's value, or Grundy number."),
        folding(*solved, 0, 0, 0), {{"nim_sum", 0, Role::focus}});
}

Step visit(const SharedSolved& solved, std::size_t i) {
    constexpr std::size_t longest = 84;
    const Rule& rule = solved->game.rule(i);
    const std::string words = in_words(rule);
    GamesPanel lanes = folding(*solved, i, i, i);
    lanes.note = options_note(*solved, i);
    return show_line(*solved,
                     say("[focus:Pile {}] has {}, under this rule:\n{}.", i,
                         counted(solved->game.piles()[i], "stone"),
                         words.size() <= longest ? words : short_name(rule)),
                     lanes, {old_g(*solved, i), {"nim_sum", solved->values.xor_between(0, i)}}, i);
}

std::string why_this_value(const Solved& solved, std::size_t i) {
    const Count g = solved.values[i];
    if (solved.game.rule(i).kind == Rule::Kind::nim) return "A Nim pile is its own value.";
    if (g == 0) return "So it plays like an empty Nim pile.";
    return "Its moves reach every smaller value and never this one, just as in a Nim pile.";
}

Step value(const SharedSolved& solved, std::size_t i) {
    const Count g = solved->values[i];
    GamesPanel lanes = folding(*solved, i, i + 1, i);
    lanes.note = options_note(*solved, i);
    Step step =
        show_line(*solved,
                  say("The first value that no move reaches is [focus:{}].\n{}", g,
                      why_this_value(*solved, i)),
                  lanes, {{"g", g, Role::focus}, {"nim_sum", solved->values.xor_between(0, i)}}, i);
    if (!lanes.note.empty()) step.question = value_question(*solved, i);
    return step;
}

Step fold(const SharedSolved& solved, std::size_t i) {
    const Count g = solved->values[i];
    const Count before = solved->values.xor_between(0, i);
    return show_line(
        *solved,
        say("XOR that value into the nim-sum:\n[focus:{} ^ {} = {}].", before, g, before ^ g),
        folding(*solved, i, i + 1, i + 1), {{"g", g}, {"nim_sum", before ^ g, Role::focus}}, i);
}

Step after_the_fold(const Solved& solved, Prose narration) {
    return show_line(
        solved, std::move(narration), solved.lanes(0),
        {old_g(solved, solved.values.size()), {"nim_sum", solved.nim_sum(), Role::focus}});
}

Step fold_the_rest(const SharedSolved& solved) {
    return after_the_fold(
        *solved, say("The loop does the same for {}.\nThe nim-sum of all the "
                     "values is [focus:{}].",
                     counted(solved->values.size() - most_rounds, "more pile"), solved->nim_sum()));
}

// 2. Verdict.

Step as_nim(const SharedSolved& solved) {
    return {.narration = say("Forget the rules: [focus:the whole game plays like Nim on the "
                             "values].\nThat is the Sprague–Grundy theorem."),
            .panels = {solved->lanes(0), value_columns(solved->values)},
            .piles = solved->game.piles()};
}

Step verdict(const SharedSolved& solved) {
    Step step = after_the_fold(
        *solved, solved->move
                     ? say("The nim-sum of the values is [odd:not 0].\nSo the first player "
                           "wins, by making it 0.")
                     : say("The nim-sum of the values is [even:0].\nSo the first player "
                           "loses, if the second plays well."));
    step.question = verdict_question(*solved);
    return step;
}

Step no_move(const SharedSolved& solved) {
    return after_the_fold(*solved,
                          say("No move keeps a game's value, so any move would spoil that "
                              "0.\nThere is no winning move, and the function returns none."));
}

// 3. Find the move.

Step searching(const Solved& solved, std::size_t i, Prose narration, const Variable& target,
               GamesPanel lanes) {
    return show_line(
        solved, std::move(narration), std::move(lanes),
        {{"i", i}, old_g(solved, solved.values.size()), {"nim_sum", solved.nim_sum()}, target}, i);
}

Step aiming(const Solved& solved, std::size_t i, Prose narration, Role role) {
    GamesPanel lanes = solved.lanes(i);
    lane_at(lanes, i).target = solved.target(i);
    return searching(solved, i, std::move(narration), {"target", solved.target(i), role}, lanes);
}

Step try_pile(const SharedSolved& solved, std::size_t i) {
    std::string lead = i == 0 ? "Now find the winning move in the Nim piles. Try" : "On to";
    if (i > most_rounds) lead = "Those in between fail too. On to";
    const auto old_target = i > 0 ? std::optional(solved->target(i - 1)) : std::nullopt;
    Step step = searching(
        *solved, i,
        say("{} [focus:pile {}].\nWhat value would it need for the nim-sum to be 0?", lead, i),
        {"target", old_target, Role::dimmed, true}, solved->lanes(i));
    if (i == 0) step.question = pile_question(*solved);
    return step;
}

Step aim(const SharedSolved& solved, std::size_t i) {
    return aiming(
        *solved, i,
        say("As in Nim, XOR the nim-sum into its value to get the target:\n[focus:{} ^ {} "
            "= {}].",
            solved->values[i], solved->nim_sum(), solved->target(i)),
        Role::focus);
}

Step test(const SharedSolved& solved, std::size_t i) {
    const Count g = solved->values[i];
    const Count target = solved->target(i);
    if (target > g) {
        const char* const why = solved->game.rule(i).kind == Rule::Kind::nim
                                    ? "A Nim pile only shrinks, so no move gets there."
                                    : "A move may happen to raise a value, but only lower ones are "
                                      "sure to be in reach.";
        return aiming(*solved, i, say("[odd:{} is more than {}].\n{}", target, g, why), Role::odd);
    }
    Step step = aiming(*solved, i,
                       say("[focus:{} is less than {}].\nA game reaches every value below its own, "
                           "so some real move gets there.",
                           target, g),
                       Role::focus);
    std::get<GamesPanel>(step.panels.back()).note = options_note(*solved, i);
    return step;
}

Step real_move(const SharedSolved& solved) {
    const Change& move = *solved->move;
    const GrundyTable& table = solved->game.table(move.index);
    const Count target = solved->target(move.index);
    GamesPanel lanes = solved->lanes(move.index);
    mark_move(lanes, solved->game, move);
    lanes.note = options_note(*solved, move.index);
    const std::string worth =
        move.split_off == 0
            ? fmt::format("Under its rule, that size has the target value, {}.", target)
            : fmt::format("The parts' values XOR to the target: {} ^ {} = {}.", table[move.leaves],
                          table[move.split_off], target);
    Step step = searching(*solved, move.index,
                          say("The real move: [focus:leave {} in pile {}].\n{}",
                              leaves_phrase(move), move.index, worth),
                          {"target", target}, lanes);
    step.question = move_question(*solved);
    return step;
}

template <Step (*Build)(const SharedSolved&, std::size_t)>
Step in_the_winning_pile(const SharedSolved& solved) {
    return Build(solved, solved->move->index);
}

}  // namespace

Chapter run_the_fold(const SharedSolved& solved) {
    const std::size_t piles = solved->values.size();
    return {"values",
            "Each game is a Nim pile",
            {once("values/start", start, solved, "start"),
             repeat("values", std::min(piles, most_rounds),
                    {each("pile", visit, solved, "visit"), each("value", value, solved, "value"),
                     each("xor", fold, solved, "fold")}),
             only_if(piles > most_rounds, once("values/rest", fold_the_rest, solved))}};
}

Chapter give_the_verdict(const SharedSolved& solved) {
    return {"verdict",
            "Verdict",
            {once("theorem", as_nim, solved), once("verdict", verdict, solved, "verdict"),
             only_if(!solved->move, once("verdict/none", no_move, solved, "none"))}};
}

Chapter find_the_move(const SharedSolved& solved) {
    if (!solved->move) return {};
    return {"search",
            "Find the real move",
            {repeat("search", std::min(solved->move->index, most_rounds),
                    {each("pile", try_pile, solved, "try"), each("target", aim, solved, "target"),
                     each("test", test, solved, "test")}),
             once("found/pile", in_the_winning_pile<try_pile>, solved, "try"),
             once("found/target", in_the_winning_pile<aim>, solved, "target"),
             once("found/test", in_the_winning_pile<test>, solved, "test"),
             once("found/move", real_move, solved, "return")}};
}

}  // namespace sum
}  // namespace nimstep::lessons
