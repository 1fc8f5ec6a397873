// The three cases, by how many piles are large. Each is worked under the stones, in one line.

#include <array>
#include <utility>

#include "core/lessons/misere/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/lessons/shared/xor_motion.hpp"

namespace nimstep::lessons::last_stone {
using namespace games;
using namespace trace;
namespace {

constexpr std::ptrdiff_t under_stones = 2;

std::string origin(const Example& example) {
    if (!example.borrowed) return "Your position is of this kind.";
    return fmt::format("Yours is not like that, so [focus:borrow {}].",
                       with_commas(example.piles.position()));
}

std::string ones_phrase(std::size_t count) { return counted(count, "pile") + " of 1"; }

/// With its place kept, so that the stones need not move when it is written.
FormulaPanel unwritten(FormulaPanel line) {
    for (Term& term : line.terms) term.look = Term::Look::unwritten;
    return line;
}

/// The step with a line under its stones, which the board's beats lead up to. Then these of its
/// terms come out of their sources.
Step worked(Step step, const FormulaPanel& line, Storyboard board,
            const std::vector<TermSource>& sources) {
    step.panels.insert(step.panels.begin() + under_stones, line);
    if (board.has<FormulaPanel>()) {
        board.panel<FormulaPanel>() = line;
    } else {
        board.panels().insert(board.panels().begin() + under_stones, line);
    }
    gather_terms(board, sources);
    if (board.panels() != step.panels) board.play({}, 0.6F);
    step.beats = std::move(board).beats();
    return step;
}

/// The same, where nothing else happens.
Step worked(const Step& step, const FormulaPanel& line, const std::vector<TermSource>& sources) {
    return worked(step, line, Storyboard(step.panels), sources);
}

/// With only piles of 1 left, the players take them in turn, from the one named first. That is
/// played after the board's beats, if all of those piles are in view.
Step with_turns(Step step, Storyboard board, std::size_t ones, std::array<const char*, 2> players) {
    FormulaPanel turns{say("Who takes each stone")};
    std::vector<TermSource> sources;
    for (const Pile& pile : step.panel<PilesPanel>()->piles) {
        if (pile.size == 0) continue;
        const std::string key = std::to_string(pile.index);
        turns.terms.push_back(
            {.key = key, .text = players.at(turns.terms.size() % 2), .look = Term::Look::boxed});
        sources.push_back({key, keys::pile_size(pile.index)});
    }
    board.play({}, 0.6F);
    if (ones == 0 || turns.terms.size() != ones) {
        step.beats = std::move(board).beats();
        return step;
    }
    turns.terms.back().role = Role::even;
    turns.terms.back().caption = "last, so loses";
    return worked(std::move(step), turns, std::move(board), sources);
}

/// The step that follows `before` by a cut in the example's large pile.
Step after_cut(const Example& example, const Step& before, Count leaves, Prose narration,
               ListPanel cases) {
    Storyboard board(before.panels);
    take_stones(board, example.move.index, leaves, 0.8F);
    send_total(board, {keys::badge_figure()});
    Step step =
        show(example.after(leaves), std::move(narration), std::move(cases), example.light());
    board.panel<PilesPanel>() = *step.panel<PilesPanel>();
    return with_turns(std::move(step), std::move(board), as_index(example.ones + leaves),
                      {"they", "you"});
}

Term outcome(bool wins, std::string who) {
    return {"outcome", wins ? "wins" : "loses", wins ? Role::odd : Role::even, std::move(who)};
}

// Piles of 1.

Step only_ones(const Example& example) {
    return show(example.piles,
                say("First, suppose that there are only piles of 1. {}\nNobody has a choice: every "
                    "move takes exactly one stone.",
                    origin(example)),
                cases_of(0, 0), {.around = example.first_one});
}

Step count_ones(const Example& example) {
    Step step = decided(example, show(example.piles, verdict(example), cases_of(0, 1),
                                      {.around = example.first_one}));
    step.question = who_wins(example).over(only_ones(example).panels);

    return with_turns(std::move(step), Storyboard(only_ones(example).panels), example.ones,
                      {"1st", "2nd"});
}

Step opposite(const Example& example) {
    const bool even = example.ones % 2 == 0;
    Step step = show(even ? example.piles : example.piles.with(example.first_one, 0),
                     say("{} has nim-sum 0, and wins: [focus:the opposite of Nim].\nThat "
                         "holds for no stones too: your opponent took the last, so you have won.",
                         even ? "This even count" : "One move on, the count is even. It"),
                     cases_of(0, 1), {.around = example.first_one, .lit = !even});
    const FormulaPanel line{say("With only 1s, [focus:the opposite of Nim]"),
                            {number("sum", 0, "the nim-sum", Role::even), sign("→"),
                             outcome(true, "the player to move")}};
    Storyboard board(only_ones(example).panels);
    board.panels().front() = cases_of(0, 1);
    board.panels().insert(board.panels().begin() + under_stones, unwritten(line));
    if (!even) {
        take_stones(board, example.first_one, 0);
        send_total(board, {keys::badge_figure()});
        board.panel<PilesPanel>() = *step.panel<PilesPanel>();
    }
    return worked(std::move(step), line, std::move(board), {{"sum", keys::row_label("total")}});
}

// One large pile.

Step one_large(const Example& example) {
    Spotlight light = example.light();
    light.target = example.move.leaves ^ 1U;
    const std::size_t i = example.move.index;
    return worked(
        show(example.piles,
             say("Next, exactly one large pile. {}\nNim's usual move would [focus:cut pile {} to "
                 "{}], to make the nim-sum 0.",
                 origin(example), i, counted(*light.target, "stone")),
             cases_of(1, 1), light),
        {say("[focus:Nim's usual move]"),
         {number("size", example.piles[i], "the large pile"), sign("→"),
          number("usual", *light.target, "for nim-sum 0", Role::focus)}},
        {{"size", keys::pile_size(i)}});
}

Step usual_move(const Example& example) {
    const Count leaves = example.move.leaves ^ 1U;
    const std::size_t ones = as_index(example.ones + leaves);
    const std::string result =
        ones == 0 ? "That takes the last stone."
                  : fmt::format("That hands over {}, an even count, so the last stone is yours.",
                                ones_phrase(ones));
    Step step = after_cut(example, one_large(example), leaves,
                          say("{}\n[even:The usual move loses.]", result), cases_of(0, 1));
    step.question = either(say("Does Nim's usual move still win, now that the last stone loses?"),
                           "It wins", "It loses", false, result)
                        .over(one_large(example).panels);
    return step;
}

Step think_again(const Example& example) {
    const auto cut_to = [&](Count leaves) {
        return Term{fmt::format("leave/{}", leaves), fmt::format("leave {}", leaves), Role::focus,
                    ones_phrase(as_index(example.ones + leaves))};
    };
    const std::string pile = keys::pile_size(example.move.index);
    return worked(
        show(example.piles,
             say("Put the stones back. A large pile gives you a choice that a pile of 1 does "
                 "not:\nyou decide how many piles of 1 your opponent faces."),
             cases_of(1, 1), example.light()),
        {say("The large pile gives a choice"), {cut_to(0), sign("or"), cut_to(1)}},
        {{cut_to(0).key, pile}, {cut_to(1).key, pile}});
}

Step leave_odd(const Example& example) {
    Step step =
        after_cut(example, think_again(example), example.move.leaves,
                  say("[focus:Cut pile {} to {}] instead. That leaves {}, an odd count.\nThe "
                      "last stone falls to your opponent. Call this move [focus:the switch].",
                      example.move.index, counted(example.move.leaves, "stone"),
                      ones_phrase(as_index(example.ones + example.move.leaves))),
                  cases_of(1, 2));
    step.question = switch_question(example.piles, example.move).over(think_again(example).panels);
    return step;
}

Step never_zero(const Example& example) {
    Spotlight light = example.light();
    light.changed = weight(top_bit(example.piles[example.move.index]));
    Step step =
        show(example.piles,
             say("Look back at the large pile: its top bit is alone in {}.\nSo with exactly one "
                 "large pile, [odd:the nim-sum is never 0].",
                 columns_phrase(light.changed)),
             cases_of(1, 2), light);
    const int bit = top_bit(light.changed);
    const FormulaPanel line{say("With one large pile"),
                            {number("top", 1, "its top bit is alone", Role::odd),
                             sign("→"),
                             {"sum", "never 0", Role::odd, "the nim-sum"}}};
    Storyboard board(step.panels);
    board.panels().insert(board.panels().begin() + under_stones, unwritten(line));
    const std::string total = keys::digit("total", bit);
    board.play({act::copy(keys::digit(pile_key(example.move.index), bit), total)}, 1.5F);
    return worked(std::move(step), line, std::move(board), {{"top", total}});
}

// Several large piles.

Step several(const Example& example) {
    FormulaPanel line{say("Large piles go one at a time"),
                      {{"now", fmt::format("{} large", example.large)}, sign("→")}};
    if (example.large > 2) line.terms.insert(line.terms.end(), {sign("…"), sign("→")});
    line.terms.push_back({"one", "1 large", Role::focus, "its mover wins"});
    Step step =
        show(example.piles,
             say("Last, several large piles. {}\nA move changes one pile, so in time a player "
                 "faces exactly one, and wins by the switch.",
                 origin(example)),
             cases_of(2, 2));
    step.panels.insert(step.panels.begin() + under_stones, line);
    step = pointing_at_large(std::move(step));
    step.beats.push_back(
        {step.panels, {act::point(keys::term("one")), act::point(keys::list_entry("1"))}, 1.4F});
    return step;
}

Step switch_falls(const Example& example) {
    return worked(
        show(example.piles,
             say("Keep leaving nim-sum 0, as in Nim, and you can never leave exactly one large "
                 "pile.\nYour opponent must do it. So [focus:the switch always falls to Nim's "
                 "winner]."),
             cases_of(2, 3)),
        {say("[focus:Only they can leave one large pile]"),
         {number("yours", 0, "the nim-sum you leave", Role::even),
          sign("but"),
          {"single", "never 0", Role::odd, "with one large pile"}}},
        {{"yours", keys::list_entry("2")}, {"single", keys::list_entry("1")}});
}

Step as_in_nim(const Example& example) {
    Storyboard board(switch_falls(example).panels);
    point_at_total(board);
    board.play({}, 0.6F);
    Step step = decided(example, show(example.piles, verdict(example), cases_of(2, 3)));
    step.question = who_wins(example).over(switch_falls(example).panels);
    const Count sum = example.solution.nim_sum;
    return worked(std::move(step),
                  {say("As in Nim"),
                   {number("sum", sum, "the nim-sum", balance(sum)), sign("→"),
                    outcome(example.solution.first_player_wins, "the first player")}},
                  std::move(board), {{"sum", keys::row_label("total")}});
}

}  // namespace

Chapter count_the_ones(const Example& example) {
    return {"ones",
            "Piles of 1",
            {afresh(once("ones/start", only_ones, example)),
             once("ones/verdict", count_ones, example), once("ones/rule", opposite, example)}};
}

Chapter make_the_switch(const Example& example) {
    return {"one",
            "One large pile",
            {afresh(once("one/start", one_large, example)), once("one/usual", usual_move, example),
             afresh(once("one/again", think_again, example)),
             once("one/switch", leave_odd, example), afresh(once("one/sum", never_zero, example))}};
}

Chapter play_as_in_nim(const Example& example) {
    return {
        "several",
        "Several large piles",
        {afresh(once("several/start", several, example)),
         once("several/why", switch_falls, example), once("several/verdict", as_in_nim, example)}};
}

}  // namespace nimstep::lessons::last_stone
