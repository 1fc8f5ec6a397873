// Why a nim-sum of 0 loses: three facts, a game that they decide, and a check by search.

#include <algorithm>
#include <set>
#include <utility>

#include "core/lessons/proof/chapters.hpp"
#include "core/lessons/proof/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/play_out.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;
namespace {

using namespace proof;

/// With more moves than this, a few stand for them all.
constexpr Count most_moves = 10;

// 1. The end.

Step opening(const Piles& piles) {
    return show(
        piles,
        {.narration = say("Two players take turns removing any number of stones "
                          "from one pile.\nWhoever takes the last stone wins. The table has each "
                          "pile in binary digits, or bits."),
         .note = say("Take from one pile. [focus:The last stone wins.] The nim-sum, the XOR of the "
                     "rows, has a 1 under each [odd:odd] column.")});
}

Step claim(const Piles& piles) {
    const Step step =
        show(piles, {.narration = say(
                         "The claim: the player to move loses exactly when the "
                         "[even:nim-sum is 0].\nHere it is {}0, so the first player should "
                         "{}. [focus:But why?] Three facts prove it.",
                         piles.nim_sum() == 0 ? "" : "not ", piles.nim_sum() == 0 ? "lose" : "win"),
                     .note = say("Nim-sum 0 is called [even:balanced].\n[focus:The claim:] "
                                 "balanced is lost, and all else is won.")});
    Storyboard board(step.panels);
    point_at_total(board);
    return with(std::move(board), step);
}

struct Descent {
    Piles start;
    Piles empty;
};

Step empty_board(const Descent& descent) {
    Step step =
        show(descent.empty,
             {.narration = say("Look at how every game ends: no stones, so [even:nim-sum "
                               "0].\nThe player to move has nothing to take, and has lost."),
              .note = say("[focus:Fact 1.] The empty board is balanced, and lost.")});
    std::get<PilesPanel>(step.panels[0]).tallest = descent.start.tallest();
    std::get<BitsPanel>(step.panels[1]).width = width_of(descent.start);

    Storyboard board(
        show(descent.start, {.note = say("Play goes on until no stone is left.")}).panels);
    for (Pile& pile : board.panel<PilesPanel>().piles) pile.target = 0;
    board.play({}, 1.8F);
    panel_in<BitsPanel>(step.panels).focus_bit = board.panel<BitsPanel>().focus_bit;
    return with(std::move(board), step);
}

Chapter start_at_the_end(const Piles& piles) {
    return {"end",
            "The claim, and how play ends",
            {once("opening", opening, piles), once("claim", claim, piles),
             once("end", empty_board, Descent{piles, Piles(Position(piles.size()))})}};
}

// 2. From 0, every move unbalances.

struct Balanced {
    Piles piles;
    std::string origin;  ///< How it comes from the user's position.
    std::vector<Change> moves;
    bool every_move = false;
};

/// Every move if they are few; otherwise one stone, half and all from the first pile with any.
Balanced with_moves(const Piles& piles, std::string origin) {
    Balanced balanced{piles, std::move(origin)};
    for (std::size_t i = 0; i < piles.size() && balanced.moves.size() <= most_moves; ++i) {
        for (Count take = 1; take <= std::min(piles[i], most_moves + 1); ++take)
            balanced.moves.push_back({i, piles[i] - take});
    }
    balanced.every_move = balanced.moves.size() <= most_moves;
    if (balanced.every_move) return balanced;
    const std::size_t i = balanced.moves.front().index;
    balanced.moves.clear();
    for (const Count leaves : std::set<Count, std::greater<>>{piles[i] - 1, piles[i] / 2, 0})
        balanced.moves.push_back({i, leaves});
    return balanced;
}

Balanced balanced_from(const Piles& piles) {
    const auto move = nim::winning_move(piles);
    Balanced own = move ? with_moves(piles.with(move->index, move->leaves),
                                     fmt::format("Cut your pile {} to {}, and every column is even",
                                                 move->index, counted(move->leaves, "stone")))
                        : with_moves(piles, "Back to your position, where every column is even");
    if (!own.moves.empty()) return own;
    return with_moves(Piles({1, 2, 3}),
                      "We need a balanced position with stones left, so [focus:borrow 1, 2, 3]");
}

Step from_zero(const Balanced& from) {
    const std::string plan = from.every_move ? fmt::format("Try all {} moves.", from.moves.size())
                                             : "There are too many to show, so sample one pile.";
    return show(from.piles, {.narration = say("{}.\nCan any move keep the [even:nim-sum at 0]? {}",
                                              from.origin, plan),
                             .light = {.around = from.moves.front().index},
                             .note = say("A move changes one pile, and so one row.")});
}

/// The move is marked, and the row that it would leave stands over the table.
Moment proposing(const Balanced& from, std::size_t round) {
    const auto [i, leaves, split_off] = from.moves[round];
    return {.light = {.around = i, .lit = true, .target = leaves},
            .target = BitRow{"target", "would be", leaves, Role::focus},
            .column = top_bit(from.piles[i] ^ leaves)};
}

Step try_move(const Balanced& from, std::size_t round) {
    const auto [i, leaves, split_off] = from.moves[round];
    const Count p = from.piles[i];
    Moment moment = proposing(from, round);
    moment.narration =
        round < 2 ? say("{} [focus:take {} from pile {}].\nIts row changes from {} to {}, and the "
                        "other rows stay as they are.",
                        round == 0 ? "First," : "Put that back, and", counted(p - leaves, "stone"),
                        i, p, leaves)
                  : say("Or [focus:take {} from pile {}].", counted(p - leaves, "stone"), i);
    Storyboard board(show(from.piles, {.light = {.around = i},
                                       .note = say("A move changes one pile, and so one row."),
                                       .column = moment.column})
                         .panels);
    board.play();
    return with(std::move(board), show(from.piles, moment));
}

Question column_question(std::size_t pile, Count before, Count after) {
    Question question{
        .ask =
            say("If [focus:pile {} is cut to {}], which column turns odd? Any that does is right.",
                pile, after),
        .form = AnswerForm::column,
        .otherwise =
            "Name a column by its worth (1, 2, 4…): one where the pile's "
            "bit differs before and after."};
    for (const int bit : bits_of(before ^ after)) question.accepted.push_back(weight(bit));
    for (int bit = 0; bit <= top_bit(before); ++bit) {
        if (has_bit(before ^ after, bit)) continue;
        question.mistakes.push_back(
            {weight(bit),
             fmt::format("The pile has a {:d} in {} both before and after, so it stays "
                         "even.",
                         has_bit(before, bit), columns_phrase(weight(bit)))});
    }
    return question;
}

Step unbalance(const Balanced& from, std::size_t round) {
    const auto [i, leaves, split_off] = from.moves[round];
    const Count p = from.piles[i];
    const Step proposed = show(from.piles, proposing(from, round));
    Storyboard board(proposed.panels);
    take_stones(board, i, leaves);
    send_total(board, {keys::badge_figure()});

    Moment moment = proposing(from, round);
    moment.light = {.around = i, .lit = true, .changed = p ^ leaves};
    moment.narration =
        round < 2 ? say("The row flips in {}, and no other row makes up for it.\nSo [odd:{}], and "
                        "the nim-sum is {}.",
                        columns_phrase(p ^ leaves), odd_columns_phrase(p ^ leaves), p ^ leaves)
                  : say("Now [odd:{}].", odd_columns_phrase(p ^ leaves));
    Step step = with(std::move(board), show(from.piles.with(i, leaves), moment));
    // Once for each pile is practice enough.
    if (leaves == p / 2) step.question = column_question(i, p, leaves).over(proposed.panels);
    return step;
}

Step second_fact(const Balanced& from) {
    const auto [i, leaves, split_off] = from.moves.back();
    const Count changed = from.piles[i] ^ leaves;
    const Step step =
        show(from.piles.with(i, leaves),
             {.narration = say("It cannot go otherwise: a new size differs from the old in some "
                               "bit.\nThat column gains or loses a single 1, so it turns "
                               "[odd:odd]."),
              .light = {.around = i, .lit = true, .changed = changed},
              .note = say("[focus:Fact 2.] Any move flips some bit in just one row, so from a "
                          "balanced position it unbalances.")});
    Storyboard board(step.panels);
    board.play({act::point(keys::digit(pile_key(i), top_bit(changed)))}, 1.6F);
    board.play({act::point(keys::digit("total", top_bit(changed)))}, 1.6F);
    return with(std::move(board), step);
}

Chapter every_move_unbalances(const Balanced& from) {
    return {"unbalance",
            "From 0, every move unbalances",
            {afresh(once("unbalance/start", from_zero, from)),
             repeat("unbalance", from.moves.size(),
                    {each("move", try_move, from), each("flip", unbalance, from)}),
             once("unbalance/fact", second_fact, from)}};
}

}  // namespace

Trace proof_lesson(const Piles& piles) {
    const Balanced balanced = balanced_from(piles);
    return {"Why does a nim-sum of 0 lose?",
            {
                start_at_the_end(piles),
                every_move_unbalances(balanced),
                some_move_balances(piles, balanced.moves),
                play_all_the_way_down(piles),
                solve_the_slow_way(piles),
            }};
}

}  // namespace nimstep::lessons
