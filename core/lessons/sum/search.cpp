// The winning move in a sum of games, line by line: a target value, and a real move to it.

#include <algorithm>
#include <utility>

#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/lessons/sum/code_steps.hpp"

namespace nimstep::lessons::sum {
using namespace games;
using namespace trace;
namespace {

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
        move.split_off.empty()
            ? fmt::format("Under its rule, that size has the target value, {}.", target)
            : fmt::format("The parts' values XOR to the target: {} = {}.",
                          xor_of_parts(table, option_of(move).parts()), target);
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

}  // namespace nimstep::lessons::sum
