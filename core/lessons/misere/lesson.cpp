// The last stone loses: play as in Nim until one large pile is left, then leave an odd count of 1s.

#include <utility>

#include "core/lessons/misere/play.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/play_out.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;

namespace embedded {
extern const std::string_view misere_py, misere_cpp, misere_js;
}

namespace {

/// A position, with all that takes a pass over its piles.
struct Example {
    Piles piles;
    bool borrowed = false;
    std::size_t large = 0;
    std::size_t ones = 0;
    std::size_t first_one = 0;
    Solution solution;
    Change move;  ///< The winning move, if the solution has one.

    Piles after(Count leaves) const { return piles.with(move.index, leaves); }
    Spotlight light() const { return {.around = move.index, .lit = true}; }
};

Example opened(const Piles& piles, bool borrowed = false) {
    Example example{piles, borrowed, misere::count_large(piles)};
    for (std::size_t i = 0; i < piles.size(); ++i) {
        if (piles[i] != 1) continue;
        if (example.ones == 0) example.first_one = i;
        ++example.ones;
    }
    example.solution = misere::solve(piles);
    example.move = example.solution.change().value_or(Change{});
    return example;
}

Example own_if(bool suits, const Example& own, Position otherwise) {
    return suits ? own : opened(Piles(std::move(otherwise)), true);
}

std::string origin(const Example& example) {
    if (!example.borrowed) return "Your position is of this kind.";
    return fmt::format("Yours is not like that, so [focus:borrow {}].",
                       with_commas(example.piles.position()));
}

std::string ones_phrase(std::size_t count) { return counted(count, "pile") + " of 1"; }

/// The three cases, with the rules of the first `known`, and the one that these piles are in.
ListPanel cases_of(std::size_t large, std::size_t known) {
    const std::array<std::pair<const char*, const char*>, 3> cases{{
        {"No large pile", "an even count of 1s wins"},
        {"One large pile", "leave an odd count of 1s"},
        {"Several large piles", "play as in Nim"},
    }};
    ListPanel list{.heading = "Large: 2 stones or more",
                   .current = std::min<std::size_t>(large, 2),
                   .slots = cases.size()};
    for (const auto& [name, rule] : cases) {
        const std::size_t index = list.entries.size();
        list.entries.push_back({std::to_string(index),
                                std::to_string(index + 1),
                                {{name}},
                                {index < known ? Span{rule, Role::focus} : Span{"?"}}});
    }
    return list;
}

Step show(const Piles& piles, Prose narration, ListPanel cases, const Spotlight& light = {}) {
    return {.narration = std::move(narration),
            .panels = {std::move(cases), stones_of(piles, light), columns_of(piles, light)},
            .piles = piles};
}

/// With only piles of 1 left, the players take them in turn, from the one named first. That is
/// played after the board's beats, if all of those piles are in view.
Step with_turns(Step step, Storyboard board, std::size_t ones, std::array<const char*, 2> players) {
    FormulaPanel turns{say("Who takes each stone")};
    std::vector<TermSource> sources;
    for (const Pile& pile : step.panel<PilesPanel>()->piles) {
        if (pile.size == 0) continue;
        const std::string key = std::to_string(pile.index);
        turns.terms.push_back({key, players.at(turns.terms.size() % 2)});
        sources.push_back({key, keys::pile_size(pile.index)});
    }
    if (ones > 0 && turns.terms.size() == ones) {
        turns.terms.back().role = Role::even;
        turns.terms.back().caption = "last: loses";
        step.panels.insert(step.panels.begin() + 2, turns);
        board.play();
        board.panels().insert(board.panels().begin() + 2, turns);
        gather_terms(board, sources);
    }
    board.play({}, 0.6F);
    step.beats = std::move(board).beats();
    return step;
}

/// The step after a cut in the example's large pile, which is played on the way.
Step after_cut(const Example& example, Count leaves, Prose narration, ListPanel cases) {
    Storyboard board(show(example.piles, {}, cases_of(1, 1), example.light()).panels);
    take_stones(board, example.move.index, leaves, 0.8F);
    send_total(board, {keys::badge_figure()});
    Step step =
        show(example.after(leaves), std::move(narration), std::move(cases), example.light());
    board.panel<PilesPanel>() = *step.panel<PilesPanel>();
    return with_turns(std::move(step), std::move(board), example.ones + leaves, {"they", "you"});
}

/// Rings close on the large piles in view.
Step pointing_at_large(Step step) {
    std::vector<Act> acts;
    for (const Pile& pile : step.panel<PilesPanel>()->piles) {
        if (pile.size > 1) acts.push_back(act::point(keys::pile_size(pile.index)));
    }
    acts.push_back(
        act::point(keys::list_entry(std::to_string(step.panel<ListPanel>()->current.value()))));
    step.beats = {{step.panels, std::move(acts), 1.6F}};
    return step;
}

std::string why(const Example& example) {
    if (example.large > 1) {
        return fmt::format("With several large piles it is as in Nim, and the nim-sum is {}0.",
                           example.solution.nim_sum == 0 ? "" : "not ");
    }
    if (example.large == 1)
        return "With one large pile, the first player can leave an odd count of 1s.";
    if (example.ones == 0) return "No stone is left, so the other player must have taken the last.";
    return fmt::format("The count of 1s is {}, so the last stone falls to the {} player.",
                       example.ones % 2 == 0 ? "even" : "odd", player(example.ones - 1));
}

Prose verdict(const Example& example) {
    return say("{}\nSo the first player {}.", why(example),
               example.solution.first_player_wins ? "[odd:wins]" : "[even:loses]");
}

/// The badge gives the verdict in place of the nim-sum.
Step decided(const Example& example, Step step) {
    auto& stones = panel_in<PilesPanel>(step.panels);
    const bool wins = example.solution.first_player_wins;
    stones.badge_role = wins ? Role::odd : Role::even;
    stones.badge = {{wins ? "first player wins" : "first player loses", stones.badge_role}};
    return step;
}

Question who_wins(const Example& example) {
    return either(say("The last stone loses. Who wins from here, with best play?"), "First player",
                  "Second player", example.solution.first_player_wins, why(example));
}

// 1. The changed rule.

Step opening(const Example& example) {
    BitsPanel columns = columns_of(example.piles);
    columns.note =
        say("The nim-sum is the XOR of the piles' binary digits, or bits. In ordinary Nim, you win "
            "by leaving it at [even:0].");
    return {.narration =
                say("Two players take turns removing any number of stones from one pile.\nBut in "
                    "misère Nim, [focus:whoever takes the last stone loses]."),
            .panels = {stones_of(example.piles), columns},
            .piles = example.piles};
}

Step plan(const Example& example) {
    return pointing_at_large(
        show(example.piles,
             say("Does that just swap the winner? Hardly ever. It depends on the large piles.\n"
                 "Call a pile [focus:large] if it has 2 stones or more. Your position has {}.",
                 example.large == 0 ? "none" : counted(example.large, "large pile")),
             cases_of(example.large, 0)));
}

// 2. Piles of 1.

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
    Storyboard board(show(example.piles, {}, cases_of(0, 1), {.around = example.first_one}).panels);
    if (!even) take_stones(board, example.first_one, 0);
    send_total(board, {keys::badge_figure()});
    step.beats = std::move(board).beats();
    return step;
}

// 3. One large pile.

Step one_large(const Example& example) {
    Spotlight light = example.light();
    light.target = example.move.leaves ^ 1U;
    return show(
        example.piles,
        say("Next, exactly one large pile. {}\nNim's usual move would [focus:cut pile {} to "
            "{}], to make the nim-sum 0.",
            origin(example), example.move.index, counted(*light.target, "stone")),
        cases_of(1, 1), light);
}

Step usual_move(const Example& example) {
    const Count leaves = example.move.leaves ^ 1U;
    const std::size_t ones = example.ones + leaves;
    const std::string result =
        ones == 0 ? "That takes the last stone."
                  : fmt::format("That hands over {}, an even count, so the last stone is yours.",
                                ones_phrase(ones));
    Step step =
        after_cut(example, leaves, say("{}\n[even:The usual move loses.]", result), cases_of(0, 1));
    step.question = either(say("Does Nim's usual move still win, now that the last stone loses?"),
                           "It wins", "It loses", false, result)
                        .over(one_large(example).panels);
    return step;
}

Step think_again(const Example& example) {
    return show(example.piles,
                say("Put the stones back. A large pile gives you a choice that a pile of 1 does "
                    "not:\nyou decide how many piles of 1 your opponent faces."),
                cases_of(1, 1), example.light());
}

Step leave_odd(const Example& example) {
    Step step =
        after_cut(example, example.move.leaves,
                  say("[focus:Cut pile {} to {}] instead. That leaves {}, an odd count.\nThe "
                      "last stone falls to your opponent. Call this move [focus:the switch].",
                      example.move.index, counted(example.move.leaves, "stone"),
                      ones_phrase(example.ones + example.move.leaves)),
                  cases_of(1, 2));
    step.question = switch_question(example.move).over(think_again(example).panels);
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
    step.beats = {
        {step.panels,
         {act::copy(keys::digit(pile_key(example.move.index), bit), keys::digit("total", bit))},
         1.5F}};
    return step;
}

// 4. Several large piles.

Step several(const Example& example) {
    return pointing_at_large(
        show(example.piles,
             say("Last, several large piles. {}\nA move changes one pile, so in time a player "
                 "faces exactly one, and wins by the switch.",
                 origin(example)),
             cases_of(2, 2)));
}

Step switch_falls(const Example& example) {
    return show(example.piles,
                say("Keep leaving nim-sum 0, as in Nim, and you can never leave exactly one large "
                    "pile.\nYour opponent must do it. So [focus:the switch always falls to Nim's "
                    "winner]."),
                cases_of(2, 3));
}

Step as_in_nim(const Example& example) {
    Storyboard board(switch_falls(example).panels);
    point_at_total(board);
    board.play();
    Step step = decided(example, show(example.piles, verdict(example), cases_of(2, 3)));
    step.question = who_wins(example).over(switch_falls(example).panels);
    step.beats = std::move(board).beats();
    return step;
}

// 5. Your position.

Step own_verdict(const Example& example) {
    const Step undecided = show(example.piles, verdict(example), cases_of(example.large, 3),
                                {.around = example.move.index});
    Step step = decided(example, undecided);
    step.beats = pointing_at_large(undecided).beats;
    step.beats.push_back({undecided.panels});
    return step;
}

Step in_code(const Example& example) {
    static const auto listings =
        listings_of(embedded::misere_py, embedded::misere_cpp, embedded::misere_js);
    Step step = own_verdict(example);
    step.narration =
        say("In code it is Nim's XOR, and one more test.\nOnly when [focus:no pile is large] is "
            "the verdict turned round.");
    step.panels.front() =
        CodePanel{.listings = listings,
                  .result = say("returned [focus:{}]",
                                example.solution.first_player_wins ? "true" : "false")};
    step.beats.clear();
    return step;
}

Step closing(const Example& example) {
    Spotlight light;
    std::string advice = example.solution.first_player_wins
                             ? "The game is won with no move to make."
                             : "No move can save it against best play.";
    if (example.solution.move) {
        light = {.around = example.move.index, .lit = true, .target = example.move.leaves};
        advice =
            fmt::format("To win, [focus:take {} from pile {}].",
                        counted(example.piles[example.move.index] - example.move.leaves, "stone"),
                        example.move.index);
    }
    Step step = show(example.piles,
                     say("{}\nThe winner differs from Nim's only when no pile is large.", advice),
                     cases_of(example.large, 3), light);
    step.offer = next_offer(example.piles, {{{2, 2}, "it is lost under both rules"},
                                            {{1, 1}, "it is lost in Nim, and won here"},
                                            {{3, 5, 7}, "the switch comes late"}});
    return step;
}

Chapter change_the_rule(const Example& example) {
    return {"rule",
            "The changed rule",
            {once("opening", opening, example), once("plan", plan, example)}};
}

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
             once("one/again", think_again, example), once("one/switch", leave_odd, example),
             once("one/sum", never_zero, example)}};
}

Chapter play_as_in_nim(const Example& example) {
    return {
        "several",
        "Several large piles",
        {afresh(once("several/start", several, example)),
         once("several/why", switch_falls, example), once("several/verdict", as_in_nim, example)}};
}

Chapter give_the_verdict(const Example& example) {
    return {"verdict",
            "Back to your position",
            {afresh(once("verdict", own_verdict, example)),
             once("verdict/code", in_code, example, example.large == 0 ? "small" : "large"),
             once("closing", closing, example)}};
}

}  // namespace

Trace misere_lesson(const Piles& piles) {
    const Example own = opened(piles);
    const Example with_several = own_if(own.large > 1, own, {3, 4, 5});
    return {"What if the last stone loses?",
            {
                change_the_rule(own),
                count_the_ones(own_if(own.large == 0 && own.ones > 0, own, {1, 1, 1})),
                make_the_switch(own_if(own.large == 1, own, {1, 1, 4})),
                play_as_in_nim(with_several),
                play_misere_out(with_several.piles),
                give_the_verdict(own),
            }};
}

}  // namespace nimstep::lessons
