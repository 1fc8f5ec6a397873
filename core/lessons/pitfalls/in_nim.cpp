// The usual mistakes in Nim. Each wrong answer comes from running the wrong method.

#include "core/games/nim.hpp"
#include "core/lessons/pitfalls/mistakes.hpp"
#include "core/lessons/pitfalls/pitfall.hpp"
#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons::pitfalls {
using namespace games;
using namespace trace;
namespace {

std::vector<Cell> move_cells(const Piles& piles, const Change& move) {
    const bool wins = piles.with(move.index, move.leaves).nim_sum() == 0;
    return {{"move in", {fmt::format("pile {}", move.index)}},
            {"its size", {fmt::format("{} → {}", piles[move.index], move.leaves)}},
            {"that move", move.leaves < piles[move.index] ? outcome_span(wins) : Span{"illegal"}}};
}

Question which_pile(const Change& right) {
    return {.ask = say("Which pile [focus:really has] a winning move?"),
            .form = AnswerForm::pile,
            .accepted = {right.index},
            .otherwise = "XOR the nim-sum into each pile. Which one gets smaller?"};
}

/// On a scale with room for any target.
PilesPanel aimed(const Piles& piles, const std::optional<Change>& move = {}) {
    PilesPanel stones =
        move ? stones_of(piles, {move->index, true, move->leaves}) : stones_of(piles);
    stones.tallest = 2 * weight(top_bit(piles.tallest())) - 1;
    return stones;
}

/// The same, with the nim-sum that the move would leave.
PilesPanel played(const Piles& piles, const Change& move) {
    PilesPanel stones = aimed(piles, move);
    const Count sum = piles.with(move.index, move.leaves).nim_sum();
    stones.badge_role = balance(sum);
    stones.badge = {{"nim-sum → "}, {std::to_string(sum), stones.badge_role}};
    return stones;
}

/// The target of one pile, and whether a move can reach it.
Working target_of(const Piles& piles, std::size_t pile, const Prose& heading = {}) {
    const auto in_binary = [&](std::string_view name, Count value) {
        return fmt::format("{} {:0{}b}", name, value, top_bit(piles.tallest()) + 1);
    };
    const Count target = nim::target(piles[pile], piles.nim_sum());
    return gathered(
        {.heading = heading,
         .terms = {number("p", piles[pile], in_binary("size", piles[pile])),
                   sign("^"),
                   number("sum", piles.nim_sum(), in_binary("nim-sum", piles.nim_sum()), Role::odd),
                   sign("="),
                   number("target", target, in_binary("target", target), Role::focus),
                   {"verdict", target < piles[pile] ? "lower ✓" : "higher ×", Role::focus}}},
        {{"p", keys::pile_size(pile)}, {"sum", keys::badge_figure()}});
}

Working taking(const Piles& piles, const Change& move, std::string taken, std::string left) {
    const Count size = piles[move.index];
    return gathered({.terms = {number("p", size, "the pile"), sign("−"),
                               number("taken", size - move.leaves, std::move(taken)), sign("="),
                               number("left", move.leaves, std::move(left))}},
                    {{"p", keys::pile_size(move.index)}});
}

/// A test is read with these brackets, and then worked out from the inside.
Working bracketed(const Prose& heading, const std::vector<std::vector<Term>>& stages) {
    return {{heading, stages.back()}, [stages](Storyboard& board) {
                for (const std::vector<Term>& stage : stages) {
                    if (&stage != &stages.front()) board.play({}, 1.1F);
                    board.panel<FormulaPanel>().terms = stage;
                    if (&stage != &stages.front()) board.play({}, 0.7F);
                }
            }};
}

Working compared_first(Count p, Count nim_sum) {
    const Term pile = number("p", p, "p");
    const Term sum = number("sum", nim_sum, "nim_sum");
    const Term again = number("p again", p, "p");
    const Term caret{"^", "^", Role::dimmed};
    const Term less{"<", "<", Role::dimmed};
    const Count compared = nim_sum < p ? 1 : 0;
    return bracketed(
        say("C++ reads [focus:p ^ nim_sum < p] as"),
        {{pile, caret, sum, less, again},
         {pile, caret, {"(", "(", Role::focus}, sum, less, again, {")", ")", Role::focus}},
         {pile,
          caret,
          {"(", "(", Role::focus},
          sum,
          less,
          again,
          {")", ")", Role::focus},
          {"gives", "→", Role::dimmed},
          {"result", fmt::format("{} ^ {} = {}", p, compared, p ^ compared), Role::focus,
           "not 0, so true"}}});
}

Working xored_first(Count p, Count nim_sum) {
    std::vector<Term> test{{"first (", "(", Role::focus}, number("p", p, "p"),
                           {"^", "^", Role::dimmed},      number("sum", nim_sum, "nim_sum"),
                           {"first )", ")", Role::focus}, {"<", "<", Role::dimmed},
                           number("p again", p, "p")};
    std::vector<Term> worked = test;
    worked.insert(worked.end(),
                  {{"gives", "→", Role::dimmed},
                   {"result", fmt::format("{} < {}", p ^ nim_sum, p), Role::focus, "true"}});
    return bracketed(say("With brackets: [focus:(p ^ nim_sum) < p]"), {test, worked});
}

/// The pile's 33 bits go into a word, and any that does not fit falls off it.
Working into_a_word(bool is_wide_enough) {
    const std::string zeros(32, '0');
    const Prose heading =
        say("The pile in {}", is_wide_enough ? "a word of 64 bits" : "a word of 32 bits");
    const Term word =
        is_wide_enough ? Term{"word", "…01" + zeros, Role::odd, "the 1 is kept", Term::Look::boxed}
                       : Term{"word", zeros, Role::even, "32 bits", Term::Look::boxed};
    if (is_wide_enough) return gathered({heading, {word}}, {{"word", keys::pile_size(0)}});

    const Term top{"top", "1", Role::odd, "bit 33", Term::Look::falling};
    const Term gone{"gone", "×", Role::focus, "fell off"};
    return {{heading, {gone, word}}, [top, gone](Storyboard& board) {
                board.panel<FormulaPanel>().terms.front() = top;
                gather_terms(board, std::vector<TermSource>{{"top", keys::pile_size(0)},
                                                            {"word", keys::pile_size(0)}});
                board.play({act::point(keys::term("top"))}, 1.3F);
                board.play({}, 2);
                board.panel<FormulaPanel>().terms.front() = gone;
            }};
}

Pitfall even_total() {
    const Piles piles({1, 3});
    const auto [total, wins] = mistakes::even_total_loses(piles);
    const Solution truth = nim::solve(piles);
    return compare(
        {"total",
         "An even total loses",
         "count each binary column",
         {"claim", "even → loses", Role::plain, "the total of the piles"},
         say("[focus:An even number of stones loses].\nTry it on 1, 3."),
         bare(piles)},
        {say("There are {} stones in all.\nBy the belief, the first player {}.", total,
             outcome(wins)),
         bare(piles), verdict_cells("sum", total, wins),
         gathered({.terms = {number("0", piles[0]), sign("+"), number("1", piles[1]), sign("="),
                             number("result", total, "even", Role::even), sign("→"),
                             verdict_term(wins)}},
                  {{"0", keys::pile_size(0)}, {"1", keys::pile_size(1)}})},
        {say("But the nim-sum is {}: [odd:leave 1, 1, and win].\nThe total sees only the 1s "
             "column, and every column has to be even.",
             truth.nim_sum),
         stones_of(piles, {1, true, truth.change().value().leaves}),
         verdict_cells("XOR", truth.nim_sum, truth.first_player_wins),
         xor_of({}, piles.position(), keys::pile_size, verdict_term(truth.first_player_wins))},
        who_wins(truth, "Can the first player leave two equal piles?"));
}

Pitfall largest_pile() {
    const Piles piles({3, 4, 5});
    const Change wrong = mistakes::aim_the_largest_pile(piles);
    const Change right = nim::winning_move(piles).value();
    return compare(
        {"largest",
         "The largest pile will do",
         "test that target < pile",
         {"claim", "max(piles)", Role::plain, "where to move"},
         say("Any pile's target makes the nim-sum 0, so [focus:just use the largest pile].\nTry it "
             "on 3, 4, 5."),
         aimed(piles)},
        {say("Its target is {} ^ {} = {}.\n"
             "[focus:The pile would have to grow], and a move can only take.",
             piles[wrong.index], piles.nim_sum(), wrong.leaves),
         aimed(piles, wrong), move_cells(piles, wrong), target_of(piles, wrong.index)},
        {say("Only the smallest pile works here: [focus:{} ^ {} = {}].\nA pile needs a 1 in the "
             "largest odd column, whatever its size.",
             piles[right.index], piles.nim_sum(), right.leaves),
         aimed(piles, right), move_cells(piles, right),
         target_of(piles, right.index, say("It needs a 1 where the nim-sum has its top 1"))},
        which_pile(right));
}

Pitfall target_taken() {
    const Piles piles({3, 4, 5});
    const Change wrong = mistakes::take_the_target(piles);
    const Change right = nim::winning_move(piles).value();
    const Count taken = piles[right.index] - right.leaves;
    return compare(
        {"take",
         "Take the target",
         "take pile − target",
         {"claim", "take = target", Role::plain},
         say("Pile {} has the target {}, so [focus:that is how many to take].\nTry it.",
             right.index, right.leaves),
         aimed(piles)},
        {say("Taking {} leaves {}, and [odd:the nim-sum would be {}].\nThe move is legal, and it "
             "hands the opponent the win.",
             right.leaves, wrong.leaves, piles.with(wrong.index, wrong.leaves).nim_sum()),
         played(piles, wrong), move_cells(piles, wrong),
         taking(piles, wrong, "the target", "left")},
        {say("The target is how many to leave.\n[focus:Take {}, and leave {}].", taken,
             right.leaves),
         played(piles, right), move_cells(piles, right),
         taking(piles, right, "taken", "the target")},
        {.ask = say("How many stones should be [focus:taken] from pile {}?", right.index),
         .accepted = {taken},
         .otherwise = "The target is the size that the pile should have afterwards."});
}

Pitfall no_brackets() {
    const Piles piles({2, 5, 6});
    const Change wrong = mistakes::test_without_brackets(piles).value();
    const Change right = nim::winning_move(piles).value();
    return compare(
        {"brackets",
         "No brackets are needed",
         "write (p ^ nim_sum) < p",
         {"claim", "p ^ nim_sum < p", Role::plain, "the test, in C++"},
         say("The test [focus:p ^ nim_sum < p] works in Python, so it needs no brackets.\n"
             "Try it in C++ or JavaScript, on 2, 5, 6."),
         aimed(piles)},
        {say("They compare first: p ^ (nim_sum < p). That is not 0, so it counts as true.\n"
             "[focus:Pile {} passes, and is told to grow from {} to {}].",
             wrong.index, piles[wrong.index], wrong.leaves),
         aimed(piles, wrong), move_cells(piles, wrong),
         compared_first(piles[wrong.index], piles.nim_sum())},
        {say("With brackets, the move is [focus:{} to {}].\n"
             "Without them, JavaScript's BigInt does not even run: it throws a TypeError.",
             piles[right.index], right.leaves),
         aimed(piles, right), move_cells(piles, right),
         xored_first(piles[right.index], piles.nim_sum())},
        which_pile(right));
}

Pitfall narrow_integers() {
    const Piles piles({weight(32)});
    const auto [nim_sum, wins] = mistakes::xor_in_32_bits(piles);
    const Solution truth = nim::solve(piles);
    return compare(
        {"width",
         "32 bits are enough",
         "use uint64_t, or BigInt",
         {"claim", "int nim_sum", Role::plain, "in C++"},
         say("[focus:32 bits are enough]: a C++ int, or JavaScript's ^ on plain numbers.\nTry one "
             "pile of {}, which is {}.",
             piles[0], power(2, 32)),
         bare(piles)},
        {say("Its only 1 is in the 33rd column, which is dropped with no warning.\n"
             "The nim-sum comes out as {}, so the first player {}.",
             nim_sum, outcome(wins)),
         bare(piles), verdict_cells("XOR", nim_sum, wins), into_a_word(false)},
        {say("But it is a single pile: [odd:take it all, and win].\n"
             "Make the running total as wide as the piles."),
         stones_of(piles, {0, true, truth.change().value().leaves}),
         verdict_cells("XOR", truth.nim_sum, truth.first_player_wins), into_a_word(true)},
        who_wins(truth, "There is one pile, and a move may take all of it."));
}

}  // namespace

std::vector<Pitfall> in_nim() {
    return {even_total(), largest_pile(), target_taken(), no_brackets(), narrow_integers()};
}

}  // namespace nimstep::lessons::pitfalls
