// The algorithm for a sum of games, line by line: each value, their XOR, a target, a real move.

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/lessons/shared/xor_motion.hpp"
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

/// Over a panel of working, there is room for three lanes.
GamesPanel few_lanes(const Solved& solved, std::size_t around) {
    constexpr std::size_t most = 3;
    const std::size_t piles = solved.values.size();
    return lanes_of(solved.game, solved.nim_sum(),
                    lanes_around(piles, around, piles <= most ? most : most + 1));
}

Step over(std::optional<Panel> working, Step step) {
    if (working) step.panels.push_back(std::move(*working));
    return step;
}

// 1. Each game becomes a Nim pile.

GamesPanel folding(const Solved& solved, std::size_t around, std::size_t known,
                   std::size_t summed) {
    GamesPanel lanes = few_lanes(solved, around);
    for (Lane& lane : lanes.lanes) {
        if (lane.index >= known) lane.value.reset();
    }
    show_nim_sum(lanes, solved.values.xor_between(0, summed));
    lanes.badge_role = Role::plain;
    return lanes;
}

Step start(const SharedSolved& solved) {
    return captioned(
        show_line(*solved,
                  say("The plan: swap each game for [focus:the Nim pile that plays like it].\nThe "
                      "size of that Nim pile is the game's value, or Grundy number."),
                  folding(*solved, 0, 0, 0), {{"nim_sum", 0, Role::focus}}),
        1, say("A game's [value:value] is the size of the Nim pile that plays like it"));
}

Step visit(const SharedSolved& solved, std::size_t i) {
    constexpr std::size_t longest = 84;
    const Rule& rule = solved->game.rule(i);
    const std::string words = in_words(rule);
    std::optional<OptionsPanel> options = options_of(*solved, i);
    if (options) options->mex.seen.clear();
    Step step = over(
        options, show_line(*solved,
                           say("[focus:Pile {}] has {}, under this rule:\n{}.", i,
                               counted(solved->game.piles()[i], "stone"),
                               words.size() <= longest ? words : short_name(rule)),
                           folding(*solved, i, i, i),
                           {old_g(*solved, i), {"nim_sum", solved->values.xor_between(0, i)}}, i));
    if (!options) return step;

    Storyboard board(step.panels);
    board.panel<OptionsPanel>().options.clear();
    std::vector<Act> acts;
    for (std::size_t k = 0; k < options->options.size(); ++k)
        acts.push_back(
            act::split(keys::lane_stones(i), {keys::option_stones(k)}).changing({keys::option(k)}));
    board.play(std::move(acts), 1.3F);
    step.beats = std::move(board).beats();
    return step;
}

std::string why_this_value(const Solved& solved, std::size_t i) {
    const Count g = solved.values[i];
    if (solved.game.rule(i).kind == Rule::Kind::nim) return "A Nim pile is its own value.";
    if (g == 0) return "So it plays like an empty Nim pile.";
    return "Its moves reach every smaller value and never this one, just as in a Nim pile.";
}

void fill_the_tray(Storyboard& board, const OptionsPanel& whole, Count gap) {
    std::vector<Act> acts;
    for (std::size_t k = 0; k < whole.options.size(); ++k) {
        const Count value = whole.options[k].value;
        acts.push_back(act::copy(keys::option_value(k), keys::tile_value(value))
                           .changing({keys::tile(value)}));
    }
    if (!acts.empty()) board.play(std::move(acts));
    board.panel<OptionsPanel>() = whole;
    find_the_gap(board, board.panel<OptionsPanel>().mex, gap);
}

Step value(const SharedSolved& solved, std::size_t i) {
    const Count g = solved->values[i];
    const std::vector<Panel> unsolved = visit(solved, i).panels;
    std::optional<OptionsPanel> options = options_of(*solved, i);
    Storyboard board(unsolved);
    if (options) {
        fill_the_tray(board, *options, g);
        board.play({act::copy(keys::tile_value(g), keys::lane_value(i)),
                    act::copy(keys::lane_stones(i), keys::lane_nim_pile(i))},
                   1.3F);
        options->mex.gap = g;
    } else {
        board.play({act::copy(keys::lane_stones(i), keys::lane_nim_pile(i))}, 1.4F);
    }
    Step step =
        over(options,
             show_line(*solved,
                       say("The first value that no move reaches is [focus:{}].\n{}", g,
                           why_this_value(*solved, i)),
                       folding(*solved, i, i + 1, i),
                       {{"g", g, Role::focus}, {"nim_sum", solved->values.xor_between(0, i)}}, i));
    step.beats = std::move(board).beats();
    if (options && options->more == 0) step.question = value_question(*solved, i).over(unsolved);
    return step;
}

/// One value over the nim-sum so far, before or after it is XORed in.
Step xoring(const Solved& solved, std::size_t i, bool done) {
    const Count g = solved.values[i];
    const Count before = solved.values.xor_between(0, i);
    const Count sum = done ? before ^ g : before;
    const BitsPanel columns{
        .width = std::max(top_bit(solved.values.tallest()) + 1, 2),
        .focus_bit = top_bit(g),
        .rows =
            {{.key = "so far", .name = "so far", .value = before},
             {.key = "g", .name = "g", .value = g, .role = Role::focus, .waiting = done ? 0 : g}},
        .total = BitRow{"total", "nim-sum", sum, balance(sum)},
        .under = true};
    return over(columns, show_line(solved,
                                   say("XOR that value into the nim-sum:\n[focus:{} ^ {} = {}].",
                                       before, g, before ^ g),
                                   folding(solved, i, i + 1, done ? i + 1 : i),
                                   {{"g", g}, {"nim_sum", sum, Role::focus}}, i));
}

Step fold(const SharedSolved& solved, std::size_t i) {
    Storyboard board(xoring(*solved, i, false).panels);
    BitRow& row = row_in(board.panel<BitsPanel>(), "g");
    row.unknown = ~Count{0};
    doubt_total(board);
    board.play(
        {act::copy(keys::lane_nim_pile(i), keys::row_label("g")).changing({keys::row("g")})});
    row.unknown = 0;
    drop_ones(board, "g");
    send_total(board, {keys::badge_figure(), keys::variable("nim_sum")});
    Step step = xoring(*solved, i, true);
    step.beats = std::move(board).beats();
    return step;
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
    const std::vector<Panel> panels{solved->lanes(0), value_columns(solved->values)};
    Storyboard board(panels);
    std::vector<Act> acts;
    const std::size_t lanes = board.panel<GamesPanel>().lanes.size();
    for (std::size_t i = 0; i < std::min(lanes, board.panel<BitsPanel>().rows.size()); ++i) {
        BitRow& row = board.panel<BitsPanel>().rows[i];
        if (row.key != pile_key(i)) continue;
        row.unknown = ~Count{0};
        acts.push_back(act::copy(keys::lane_nim_pile(i), keys::row_label(row.key))
                           .changing({keys::row(row.key)}));
    }
    board.panel<BitsPanel>().total->unknown = ~Count{0};
    board.play(std::move(acts), 1.3F);
    board.panel<BitsPanel>().rows = std::get<BitsPanel>(panels.back()).rows;
    board.play();
    return {.narration = say("Forget the rules: [focus:the whole game plays like Nim on the "
                             "values].\nThat is the Sprague–Grundy theorem."),
            .panels = panels,
            .piles = solved->game.piles(),
            .beats = std::move(board).beats()};
}

Step verdict(const SharedSolved& solved) {
    Step step = after_the_fold(
        *solved, solved->move
                     ? say("The nim-sum of the values is [odd:not 0].\nSo the first player "
                           "wins, by making it 0.")
                     : say("The nim-sum of the values is [even:0].\nSo the first player "
                           "loses, if the second plays well."));
    step.question = verdict_question(*solved).over(step.panels);
    step.beats = {{step.panels, {act::point(keys::badge_figure())}, 1.6F}, {step.panels}};
    panel_in<GamesPanel>(step.panels).note = solved->move
                                                 ? say("Not 0: [odd:the first player wins]")
                                                 : say("0: [even:the first player loses]");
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

FormulaPanel target_formula(const Solved& solved, std::size_t i) {
    return {.terms = {number("value", solved.values[i], "its value", Role::value), sign("^"),
                      number("sum", solved.nim_sum(), "nim-sum", Role::odd), sign("="),
                      number("target", solved.target(i), "target", Role::focus)}};
}

Step aiming(const Solved& solved, std::size_t i, Prose narration) {
    GamesPanel lanes = few_lanes(solved, i);
    lane_at(lanes, i).target = solved.target(i);
    return over(target_formula(solved, i),
                searching(solved, i, std::move(narration),
                          {"target", solved.target(i), Role::focus}, lanes));
}

Step try_pile(const SharedSolved& solved, std::size_t i) {
    std::string lead = i == 0 ? "Now find the winning move in the Nim piles. Try" : "On to";
    if (i > most_rounds) lead = "Those in between fail too. On to";
    const auto old_target = i > 0 ? std::optional(solved->target(i - 1)) : std::nullopt;
    Step step = searching(
        *solved, i,
        say("{} [focus:pile {}].\nWhat value would it need for the nim-sum to be 0?", lead, i),
        {"target", old_target, Role::dimmed, true}, few_lanes(*solved, i));
    step.panels.emplace_back(
        FormulaPanel{.terms = {number("tried", solved->values[i], "its value", Role::value),
                               sign("→"),
                               {"wanted", "?", Role::focus, "to make the nim-sum 0"}}});
    if (i == 0) step.question = pile_question(*solved);
    if (step.question) step.question->picture = after_the_fold(*solved, {}).panels;
    return step;
}

Step aim(const SharedSolved& solved, std::size_t i) {
    Step step = aiming(
        *solved, i,
        say("As in Nim, XOR the nim-sum into its value to get the target:\n[focus:{} ^ {} = {}].",
            solved->values[i], solved->nim_sum(), solved->target(i)));
    Storyboard board(step.panels);
    lane_at(board.panel<GamesPanel>(), i).target.reset();
    board.panel<CodePanel>().variables.back().value.reset();
    gather_terms(board, std::vector<TermSource>{{"value", keys::lane_nim_pile(i)},
                                                {"sum", keys::badge_figure()}});
    board.play({act::split(keys::term("target"), {keys::lane_target(i)}),
                act::split(keys::term("target"), {keys::variable("target")})});
    step.beats = std::move(board).beats();
    return step;
}

Step test(const SharedSolved& solved, std::size_t i) {
    const Count g = solved->values[i];
    const Count target = solved->target(i);
    const char* const why_not =
        solved->game.rule(i).kind == Rule::Kind::nim
            ? "A Nim pile only shrinks, so no move gets there."
            : "A move may happen to raise a value, but only lower ones are sure to be in reach.";
    Step step = aiming(*solved, i,
                       target > g ? say("[focus:{} is more than {}].\n{}", target, g, why_not)
                                  : say("[focus:{} is less than {}].\nA game reaches every value "
                                        "below its own, so some real move gets there.",
                                        target, g));
    const bool is_nim = solved->game.rule(i).kind == Rule::Kind::nim;
    const char* const higher =
        is_nim ? "A Nim pile cannot grow" : "A higher value may not be in reach";
    panel_in<FormulaPanel>(step.panels) = {
        say("{}", target > g ? higher : "Every lower value is one move away"),
        {number("value", g, "its value", Role::value),
         sign(target > g ? "<" : ">"),
         number("target", target, "target", Role::focus),
         {"verdict", target > g ? "higher ×" : "lower ✓", Role::focus}}};
    step.beats = {{step.panels, {act::point(keys::lane_nim_pile(i))}, 1.6F}};
    return step;
}

Step real_move(const SharedSolved& solved) {
    const Change& move = *solved->move;
    const GrundyTable& table = solved->game.table(move.index);
    const Count target = solved->target(move.index);
    GamesPanel lanes = few_lanes(*solved, move.index);
    mark_move(lanes, solved->game, move);
    const std::string worth =
        move.split_off == 0
            ? fmt::format("Under its rule, that size has the target value, {}.", target)
            : fmt::format("The parts' values XOR to the target: {} ^ {} = {}.", table[move.leaves],
                          table[move.split_off], target);
    Step step = searching(*solved, move.index,
                          say("The real move: [focus:leave {} in pile {}].\n{}",
                              leaves_phrase(move), move.index, worth),
                          {"target", target}, lanes);
    const std::optional<OptionsPanel> options = options_of(*solved, move.index);
    step = over(options, std::move(step));
    Storyboard board(step.panels);
    Lane& lane = lane_at(board.panel<GamesPanel>(), move.index);
    lane.taken = lane.split_off = 0;
    step.question = move_question(*solved);
    if (step.question) step.question->picture = board.panels();

    for (std::size_t k = 0; options && k < options->options.size(); ++k) {
        if (options->options[k].value != target) continue;
        board.play({act::point(keys::option_value(k))}, 1.4F);
        board.panel<OptionsPanel>().chosen = panel_in<OptionsPanel>(step.panels).chosen = k;
        break;
    }
    board.play();
    step.beats = std::move(board).beats();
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
            {afresh(once("theorem", as_nim, solved)), once("verdict", verdict, solved, "verdict"),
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
