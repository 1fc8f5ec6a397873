// The mistakes that come of treating another game as Nim, each run to its wrong answer.

#include <array>

#include "core/games/grundy/rule_text.hpp"
#include "core/games/nim.hpp"
#include "core/lessons/pitfalls/mistakes.hpp"
#include "core/lessons/pitfalls/pitfall.hpp"
#include "core/lessons/shared/lanes.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"

namespace nimstep::lessons::pitfalls {
using namespace games;
using namespace trace;
namespace {

Pitfall sizes_under_a_rule() {
    const SumGame game = sum_game(Piles({1, 5}), std::array{read_rule("subtract:1,2,3")});
    const auto [of_sizes, wins] = mistakes::xor_the_sizes(game);
    const Solution truth = game.solve();
    const GamesPanel valued = lanes_of(game, truth.nim_sum, lanes_around(2, 0));
    GamesPanel unvalued = valued;
    hide_values(unvalued);
    return compare(
        {"sizes",
         "Always XOR the sizes",
         "XOR the Grundy values",
         {"claim", "size ^ size", Role::plain, "under any rule"},
         say("[focus:XOR the sizes, whatever the rule].\n"
             "Try it on 1, 5, where a move takes 1, 2 or 3 stones."),
         unvalued},
        {say("1 ^ 5 = {}, which is not 0.\nBy the belief, the first player {}.", of_sizes,
             outcome(wins)),
         unvalued, verdict_cells("XOR", of_sizes, wins),
         xor_of(say("By the belief, the sizes"), game.piles().position(), keys::lane_stones,
                verdict_term(wins))},
        {say("Under this rule, four stones cancel: a take of 1, 2 or 3 is answered by the rest.\n"
             "So 5 plays like {}, and [even:the values XOR to {}].",
             game.values()[1], truth.nim_sum),
         valued, verdict_cells("XOR", truth.nim_sum, truth.first_player_wins),
         xor_of(say("Four stones cancel, so 5 has the value {}", game.values()[1]),
                game.values().position(), keys::lane_nim_pile,
                verdict_term(truth.first_player_wins))},
        who_wins(truth, "Nim's move, from 5 to 1, takes four stones, which this rule forbids."));
}

/// One line of play, after which the stones are put back.
Working misere_played(const Piles& piles, const Solution& truth) {
    const FormulaPanel formula{say("The last stone loses"),
                               {{"start", "(2, 2)"},
                                sign("→"),
                                {"first", "(1, 2)", Role::plain, "first"},
                                sign("→"),
                                {"second", "(1, 0)", Role::plain, "second"},
                                verdict_term(truth.first_player_wins)}};
    return {formula, [piles](Storyboard& board) {
                std::vector<Term>& terms = board.panel<FormulaPanel>().terms;
                const auto write = [&](std::size_t count) {
                    for (std::size_t i = 0; i < terms.size(); ++i)
                        terms[i].look = i < count ? Term::Look::plain : Term::Look::unwritten;
                };
                write(1);
                take_stones(board, 0, 1, 1.2F);
                write(3);
                board.play({}, 0.5F);
                board.panel<PilesPanel>().piles[1].target = 0;
                take_stones(board, 1, 0, 1.2F);
                write(5);
                board.play({act::point(keys::pile_bundle(0, 0))}, 1.6F);
                write(terms.size());
                board.play();
                board.panel<PilesPanel>() = bare(piles);
            }};
}

Pitfall misere_swapped() {
    const Piles piles({2, 2});
    const auto [nim_sum, wins] = mistakes::swap_the_winner_for_misere(piles);
    const Solution truth = misere::solve(piles);
    return compare(
        {"misere",
         "Misère swaps the winner",
         "swap only if no pile is over 1",
         {"claim", "loses → wins", Role::plain, "if the last stone loses"},
         say("If the last stone loses, [focus:just swap the winner].\nTry it on 2, 2."),
         bare(piles)},
        {say("The nim-sum is {}, a loss in ordinary Nim.\nBy the belief, here the first player {}.",
             nim_sum, outcome(wins)),
         stones_of(piles), verdict_cells("XOR", nim_sum, wins),
         xor_of(say("By the belief, Nim's verdict swapped"), piles.position(), keys::pile_size,
                verdict_term(wins))},
        {say("Take one stone or two, and the reply leaves you a single stone.\n"
             "[even:2, 2 is lost under both rules]."),
         bare(piles), verdict_cells("XOR", truth.nim_sum, truth.first_player_wins),
         misere_played(piles, truth)},
        who_wins(truth, "After either first move, the opponent can leave just one stone."));
}

BoardPanel with_rule(const Chalkboard& board, bool marks = false) {
    return slate_of(board, {.heading = "Erase one a turn. Making XOR 0 loses.", .marks = marks});
}

/// 1, 2, 4 and so on: no erasure ends the game early.
Position powers_of_two(std::size_t count) {
    Position numbers;
    while (numbers.size() < count) numbers.push_back(weight(static_cast<int>(numbers.size())));
    return numbers;
}

Pitfall memoised_search() {
    TablePanel before{.headings = {"numbers", "boards met"}};
    TablePanel counted = before;
    mistakes::Searched last;
    Position numbers;
    for (const std::size_t count : {3, 7, 11, 15, 19}) {
        numbers = powers_of_two(count);
        last = mistakes::search_the_chalkboard(numbers);
        before.rows.push_back({{{std::to_string(count)}, {"?", Role::dimmed}}});
        counted.rows.push_back(
            {{{std::to_string(count)}, {std::to_string(last.boards), Role::focus}}});
    }
    const BoardPanel small = with_rule(Chalkboard{Piles(powers_of_two(3))});
    const BoardPanel large = with_rule(Chalkboard{Piles(numbers)});
    Pitfall pitfall{
        "search",
        "Search, and remember",
        "test the XOR and the count",
        {say("[focus:A search that remembers each board is fast enough].\nTry it on the "
             "chalkboard: erase one number a turn, and making the XOR 0 loses."),
         small, before},
        {say("The answers are right, but {} numbers already take [focus:{} boards].\nEvery four "
             "more take about seven times as many, so 1,000 numbers are out of reach.",
             numbers.size(), last.boards),
         large, counted},
        {say("One pass is enough: [focus:the first player wins if the XOR is 0 or the count is "
             "even].\nHere neither holds, so the first player {}, as the search found.",
             outcome(last.first_player_wins)),
         large, counted},
        either(say("How many different boards can [focus:n numbers] leave?"), "About n²",
               "2 to the power n", false, "Each number is either still there or erased.")};
    pitfall.belief.working =
        Working{{say("The belief: [focus:a search is fast enough]"),
                 {{"claim", "try every board", Role::plain, "and remember each"}}}};
    pitfall.run.working = {{say("Each four numbers more: [focus:seven times the boards]"),
                            {number("numbers", numbers.size(), "numbers"), sign("→"),
                             number("boards", last.boards, "boards", Role::focus)}},
                           [](Storyboard& board) { board.play(); }};
    pitfall.truth.working =
        gathered({say("To win, start at XOR 0 or with an even count"),
                  {{"xor", "not 0", Role::odd, "the XOR"},
                   sign("and"),
                   {"count", "odd", Role::odd, "the count"},
                   sign("→"),
                   verdict_term(last.first_player_wins)}},
                 {{"xor", keys::board_total()}, {"count", keys::board_count()}});
    pitfall.truth.table.note = cure_note(pitfall.cure);
    return pitfall;
}

Pitfall only_zero_wins() {
    const Chalkboard board{Piles({1, 2})};
    const auto [sum, wins] = mistakes::only_zero_wins(board);
    const Solution truth = board.solve();
    return compare(
        {"only-zero",
         "Only XOR 0 wins",
         "an even count wins too",
         {"claim", "XOR not 0 → loses", Role::plain},
         say("Whoever starts a turn at XOR 0 wins, so [focus:any other board loses].\nTry it on 1, "
             "2."),
         with_rule(board)},
        {say("1 ^ 2 = {}, which is not 0.\nBy the belief, the first player {}.", sum,
             outcome(wins)),
         with_rule(board), verdict_cells("XOR", sum, wins),
         xor_of({}, board.piles().position(), keys::board_number, verdict_term(wins))},
        {say("Erase either, and the opponent must erase the last, which makes the XOR 0.\n"
             "[focus:With an even count, there is always a safe number]."),
         with_rule(board, true), verdict_cells("count", board.count(), truth.first_player_wins),
         gathered({say("The opponent must erase the last"),
                   {number("count", board.count(), "numbers: even", Role::even), sign("→"),
                    number("left", board.count() - 1, "for the opponent", Role::odd), sign("→"),
                    verdict_term(truth.first_player_wins)}},
                  {{"count", keys::board_count()}})},
        who_wins(truth, "Who has to erase the last number? An empty board has XOR 0."));
}

Pitfall zero_is_bad() {
    const Chalkboard board{Piles({1, 2, 3})};
    const auto [sum, wins] = mistakes::zero_loses(board);
    const Solution truth = board.solve();
    return compare(
        {"zero",
         "XOR 0 is always bad",
         "read how the game ends",
         {"claim", "XOR 0 → loses", Role::plain, "as in Nim"},
         say("In Nim, [focus:XOR 0 is a loss], so it must be one on the chalkboard too.\nTry it on "
             "1, 2, 3."),
         with_rule(board)},
        {say("1 ^ 2 ^ 3 = {}.\nBy the belief, the first player {}.", sum, outcome(wins)),
         with_rule(board), verdict_cells("XOR", sum, wins),
         xor_of({}, board.piles().position(), keys::board_number, verdict_term(wins))},
        {say("Here it is making the XOR 0 that loses, so [odd:starting at 0 wins], with no "
             "move.\nThe same XOR means the opposite, because the game ends differently."),
         with_rule(board), verdict_cells("XOR", truth.nim_sum, truth.first_player_wins),
         xor_of(say("A turn that starts at 0 has won"), board.piles().position(),
                keys::board_number, verdict_term(truth.first_player_wins))},
        who_wins(truth, "On the chalkboard, whoever starts a turn at XOR 0 has won."));
}

}  // namespace

std::vector<Pitfall> beyond_nim() {
    return {sizes_under_a_rule(), misere_swapped(), memoised_search(), only_zero_wins(),
            zero_is_bad()};
}

}  // namespace nimstep::lessons::pitfalls
