// Who wins a sum of games, line by line: the value of each, and their XOR.

#include <algorithm>
#include <utility>

#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/lessons/sum/code_steps.hpp"

namespace nimstep::lessons::sum {
using namespace games;
using namespace trace;
namespace {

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

}  // namespace nimstep::lessons::sum
