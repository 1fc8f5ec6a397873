// Why a nim-sum of 0 loses: three facts, a game that they decide, and a check by search.

#include <algorithm>
#include <set>
#include <utility>

#include "core/lessons/proof/chapters.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/play_out.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;
namespace {

/// With more moves than this, a few stand for them all.
constexpr Count most_moves = 10;

struct Moment {
    Prose narration;
    Spotlight light;
    std::vector<BitRow> working;
    Prose note;
    std::optional<int> column;  ///< The one to keep in view.
};

Step show(const Piles& piles, const Moment& moment) {
    BitsPanel columns = columns_of(piles, moment.light);
    columns.working = moment.working;
    columns.note = moment.note;
    columns.focus_bit = moment.column.value_or(columns.focus_bit);
    return {.narration = moment.narration,
            .panels = {stones_of(piles, moment.light), columns},
            .piles = piles};
}

int width_of(const Piles& piles) { return top_bit(piles.tallest()) + 1; }

// 1. The end.

Step opening(const Piles& piles) {
    return show(piles, {.narration = say("Two players take turns removing any number of stones "
                                         "from one pile.\nWhoever takes the last stone wins."),
                        .note = say("Each row is a pile in binary. Their XOR, the nim-sum, has a 1 "
                                    "under each column with an [odd:odd] count of 1s.")});
}

Step claim(const Piles& piles) {
    return show(piles,
                {.narration =
                     say("The claim: the player to move loses exactly when the "
                         "[even:nim-sum is 0].\nHere it is {}0, so the first player should "
                         "{}. [focus:But why?] Three facts prove it.",
                         piles.nim_sum() == 0 ? "" : "not ", piles.nim_sum() == 0 ? "lose" : "win"),
                 .note = say("Nim-sum 0 means that every column is [even:even]. Call such a "
                             "position [even:balanced].")});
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
    return step;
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
                      "We need a balanced position with stones left, so [focus:borrow 1 2 3]");
}

Step from_zero(const Balanced& from) {
    const std::string plan = from.every_move ? fmt::format("Try all {} moves.", from.moves.size())
                                             : "There are too many to show, so sample one pile.";
    return show(from.piles, {.narration = say("{}.\nCan any move keep the [even:nim-sum at 0]? {}",
                                              from.origin, plan),
                             .light = {.around = from.moves.front().index},
                             .note = say("A move changes one pile, and so one row.")});
}

std::vector<BitRow> flip_working(Count before, Count after, bool done) {
    return {{"left", "before", before},
            {"right", "^ after", after, Role::focus},
            {.key = "result",
             .name = "flipped",
             .value = before ^ after,
             .role = done ? Role::odd : Role::plain,
             .unknown = done ? 0 : ~Count{0}}};
}

Step try_move(const Balanced& from, std::size_t round) {
    const auto [i, leaves, split_off] = from.moves[round];
    const Count p = from.piles[i];
    return show(from.piles, {.narration = say(
                                 "{} [focus:take {} from pile {}].\nIts row changes from {} to {}, "
                                 "and the other rows stay as they are.",
                                 round == 0 ? "First," : "Put that back, and",
                                 counted(p - leaves, "stone"), i, p, leaves),
                             .light = {.around = i, .lit = true, .target = leaves},
                             .working = flip_working(p, leaves, false),
                             .column = top_bit(p ^ leaves)});
}

Question column_question(Count before, Count after) {
    Question question{.ask = say("Which column turns odd? If several do, any of them is right."),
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
    Step step = show(
        from.piles.with(i, leaves),
        {.narration = say("The row flips in {}, and no other row makes up for it.\nSo "
                          "[odd:{}], and the nim-sum is {}.",
                          columns_phrase(p ^ leaves), odd_columns_phrase(p ^ leaves), p ^ leaves),
         .light = {.around = i, .lit = true, .changed = p ^ leaves},
         .working = flip_working(p, leaves, true)});
    // Once for each pile is practice enough.
    if (leaves == p / 2) step.question = column_question(p, leaves);
    return step;
}

Step second_fact(const Balanced& from) {
    return show(from.piles,
                {.narration = say("It cannot go otherwise: a new size differs from the old in some "
                                  "bit.\nThat column gains or loses a single 1, so it turns "
                                  "[odd:odd]."),
                 .light = {.around = from.moves.back().index},
                 .note = say("[focus:Fact 2.] From a balanced position, every move unbalances.")});
}

Chapter every_move_unbalances(const Balanced& from) {
    return {"unbalance",
            "From 0, every move unbalances",
            {once("unbalance/start", from_zero, from),
             repeat("unbalance", from.moves.size(),
                    {each("move", try_move, from), each("flip", unbalance, from)}),
             once("unbalance/fact", second_fact, from)}};
}

// 3. From any other sum, some move balances.

struct Unbalanced {
    Piles piles;
    std::string origin;
    Change reply;

    Count sum() const { return piles.nim_sum(); }
    Count pile() const { return piles[reply.index]; }
    std::string top_column() const { return columns_phrase(weight(top_bit(sum()))); }
};

Unbalanced unbalanced_from(const Piles& piles, const Balanced& balanced) {
    Unbalanced from{piles, "Back to your own position"};
    if (piles.tallest() == 0) {
        from = {Piles({3, 4, 5}), "Your board is empty, so [focus:borrow 3 4 5]"};
    } else if (piles.nim_sum() == 0) {
        // The more columns are odd, the more the reply has to show.
        const Change move = std::ranges::max(balanced.moves, {}, [&](const Change& each) {
            return std::popcount(piles[each.index] ^ each.leaves);
        });
        from = {piles.with(move.index, move.leaves),
                fmt::format("Say the first player cuts your pile {} to {}", move.index,
                            counted(move.leaves, "stone"))};
    }
    from.reply = nim::winning_move(from.piles).value_or(Change{});
    return from;
}

Step from_other(const Unbalanced& from) {
    return show(from.piles,
                {.narration = say("{}: [odd:{}].\nIs there always a move back to 0? Start from the "
                                  "top odd column, {}.",
                                  from.origin, odd_columns_phrase(from.sum()), from.top_column()),
                 .light = {.around = from.reply.index},
                 .note = say("Call the nim-sum s. Here s = [odd:{}].", from.sum())});
}

std::vector<BitRow> target_working(const Unbalanced& from, Count marked, Count unknown = 0) {
    return {{.key = "left", .name = "p", .value = from.pile(), .marked = marked},
            {"right", "^ s", from.sum(), Role::odd},
            {.key = "result",
             .name = "target",
             .value = from.reply.leaves,
             .role = Role::focus,
             .marked = marked,
             .unknown = unknown}};
}

Question pile_question(const Unbalanced& from) {
    Question question{
        .ask = say("Which pile can give up stones to make every column even?"),
        .form = AnswerForm::pile,
        .otherwise = fmt::format("It needs a 1 in {}, the top odd one. Any other pile "
                                 "would have to grow.",
                                 from.top_column())};
    for (std::size_t i = 0; i < from.piles.size(); ++i) {
        if (has_bit(from.piles[i], top_bit(from.sum()))) question.accepted.push_back(i);
    }
    return question;
}

Step choose_pile(const Unbalanced& from) {
    Step step = show(
        from.piles, {.narration = say("An odd count of 1s is at least one, so some pile has a 1 in "
                                      "{}.\n[focus:Pile {}] does. Call its size p, and aim for a "
                                      "target size of p XOR s, written p ^ s.",
                                      from.top_column(), from.reply.index),
                     .light = {.around = from.reply.index, .lit = true},
                     .working = target_working(from, 0, ~Count{0})});
    // A pile that is folded away could not be chosen.
    if (PlayOut::suits(from.piles)) step.question = pile_question(from);
    return step;
}

Step aim(const Unbalanced& from) {
    const auto [i, leaves, split_off] = from.reply;
    Step step = show(from.piles,
                     {.narration = say("The target is [focus:{} ^ {} = {}].\nXOR with s flips the "
                                       "pile's bit in each odd column, and keeps the others.",
                                       from.pile(), from.sum(), leaves),
                      .light = {.around = i, .lit = true, .target = leaves},
                      .working = target_working(from, from.sum())});
    if (!all_columns_show(from.piles)) return step;
    step.question =
        target_question(say("How many stones must [focus:pile {}] keep to balance the columns?", i),
                        from.pile(), from.sum(), width_of(from.piles));
    return step;
}

Step smaller(const Unbalanced& from) {
    const Count top = weight(top_bit(from.sum()));
    const std::string lower = top == 1
                                  ? "no column is lower"
                                  : fmt::format("all lower bits together add at most {}", top - 1);
    return show(
        from.piles,
        {.narration = say("The highest bit to flip goes from 1 to 0. That takes away {}, and "
                          "{}.\nSo [focus:the target is always smaller], and the move is legal.",
                          top, lower),
         .light = {.around = from.reply.index, .lit = true, .target = from.reply.leaves},
         .working = target_working(from, top)});
}

Step third_fact(const Unbalanced& from) {
    return show(
        from.piles.with(from.reply.index, from.reply.leaves),
        {.narration = say("Take p out of the sum and put the target in: [focus:s ^ p ^ (p ^ "
                          "s)].\nSince x ^ x = 0 and x ^ 0 = x, the pairs cancel, and the "
                          "[even:nim-sum is 0]."),
         .light = {.around = from.reply.index, .lit = true, .changed = from.sum()},
         .note = say("[focus:Fact 3.] From an unbalanced position, some move balances.")});
}

Chapter some_move_balances(const Unbalanced& from) {
    return {"balance",
            "Otherwise, some move balances",
            {once("balance/start", from_other, from), once("balance/pile", choose_pile, from),
             once("balance/target", aim, from), once("balance/smaller", smaller, from),
             once("balance/fact", third_fact, from)}};
}

}  // namespace

Trace proof_lesson(const Piles& piles) {
    const Balanced balanced = balanced_from(piles);
    return {"Why does a nim-sum of 0 lose?",
            {
                start_at_the_end(piles),
                every_move_unbalances(balanced),
                some_move_balances(unbalanced_from(piles, balanced)),
                play_all_the_way_down(piles),
                solve_the_slow_way(piles),
            }};
}

}  // namespace nimstep::lessons
