// The third fact: from a nim-sum that is not 0, some move makes it 0.

#include <algorithm>
#include <bit>

#include "core/games/nim.hpp"
#include "core/lessons/proof/chapters.hpp"
#include "core/lessons/proof/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/play_out.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/lessons/shared/xor_motion.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;
namespace {

using namespace proof;

struct Unbalanced {
    Piles piles;
    std::string origin;
    Change reply;
    std::optional<Change> undoing;  ///< Of the move that led here, if one did.

    Count sum() const { return piles.nim_sum(); }
    Count pile() const { return piles[reply.index]; }
    std::string top_column() const { return columns_phrase(weight(top_bit(sum()))); }
};

Unbalanced unbalanced_from(const Piles& piles, std::span<const Change> moves) {
    Unbalanced from{piles, "Back to your own position"};
    if (piles.tallest() == 0) {
        from = {Piles({3, 4, 5}), "Your board is empty, so [focus:borrow 3, 4, 5]"};
    } else if (piles.nim_sum() == 0) {
        // The more columns are odd, the more the reply has to show.
        const Change move = std::ranges::max(moves, {}, [&](const Change& each) {
            return std::popcount(piles[each.index] ^ each.leaves);
        });
        from = {piles.with(move.index, move.leaves),
                fmt::format("Say the first player cuts your pile {} to {}", move.index,
                            counted(move.leaves, "stone"))};
        from.undoing = Change{move.index, piles[move.index]};
    }
    from.reply = nim::winning_move(from.piles).value_or(Change{});
    return from;
}

/// From here on the total is called s, and the chosen row p.
Step show_named(const Piles& piles, const Moment& moment) {
    Step step = show(piles, moment);
    panel_in<BitsPanel>(step.panels).total->name = "s";
    panel_in<PilesPanel>(step.panels).badge.front().text = "nim-sum s = ";
    panel_in<PilesPanel>(step.panels).pointer = "p";
    if (moment.light.lit) step.pointer = moment.light.around;
    return step;
}

Step from_other(const Unbalanced& from) {
    const Step step = show_named(
        from.piles, {.narration = say("{}: [odd:{}].\nCall the nim-sum [focus:s]. Is there always "
                                      "a move that takes s back to 0?",
                                      from.origin, odd_columns_phrase(from.sum())),
                     .light = {.around = from.reply.index},
                     .note = say("Can one move take [focus:s] back to 0?")});
    if (!from.undoing) {
        Storyboard board(step.panels);
        point_at_total(board);
        return with(std::move(board), step);
    }
    const std::size_t cut = from.undoing->index;
    Storyboard board(show_named(from.piles.with(cut, from.undoing->leaves),
                                {.light = {.around = cut}, .note = say("The first player moves.")})
                         .panels);
    take_stones(board, cut, from.piles[cut]);
    send_total(board, {keys::badge_figure()});
    board.panel<PilesPanel>().badge = step.panel<PilesPanel>()->badge;
    board.play();
    return with(std::move(board), step);
}

Moment copied(const Unbalanced& from) {
    return {.light = {.around = from.reply.index, .lit = true},
            .target = BitRow{"target", "copy", from.pile()}};
}

Moment aimed(const Unbalanced& from, Count marked) {
    return {.light = {.around = from.reply.index, .lit = true, .target = from.reply.leaves},
            .target = BitRow{.key = "target",
                             .name = "p ^ s",
                             .value = from.reply.leaves,
                             .role = Role::focus,
                             .marked = marked}};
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
    const std::string row = pile_key(from.reply.index);
    const Step start = show_named(
        from.piles,
        {.light = {.around = from.reply.index},
         .note = say("The top [odd:odd] column is {}.\nBeing odd, it has at least one 1.",
                     from.top_column())});
    Storyboard board(start.panels);
    board.panel<BitsPanel>().framed = true;
    board.play({act::point(keys::digit(row, top_bit(from.sum())))}, 1.6F);
    board.panel<BitsPanel>().framed = false;
    lift_row(board, row);

    Moment moment = copied(from);
    moment.narration =
        say("An odd count of 1s is at least one, so some pile has a 1 in {}.\n"
            "[focus:Pile {}] does. Call its size p, and aim for a target size of p XOR s, written "
            "p ^ s.",
            from.top_column(), from.reply.index);
    Step step = with(std::move(board), show_named(from.piles, moment));
    // A pile that is folded away could not be chosen.
    if (PlayOut::suits(from.piles)) step.question = pile_question(from).over(start.panels);
    return step;
}

Step aim(const Unbalanced& from) {
    Storyboard board(show_named(from.piles, copied(from)).panels);
    raise_ones(board);
    board.play();

    Moment moment = aimed(from, from.sum());
    moment.narration =
        say("The target is [focus:{} ^ {} = {}].\nXOR with s flips the pile's bit in each odd "
            "column, and keeps the others.",
            from.pile(), from.sum(), from.reply.leaves);
    Step step = with(std::move(board), show_named(from.piles, moment));
    if (!all_columns_show(from.piles)) return step;

    Moment asking = copied(from);
    asking.target =
        BitRow{.key = "target", .name = "p ^ s", .role = Role::focus, .unknown = ~Count{0}};
    step.question =
        target_question(say("How many stones must [focus:pile {}] keep to balance the columns?",
                            from.reply.index),
                        from.pile(), from.sum(), width_of(from.piles))
            .over(show_named(from.piles, asking).panels);
    return step;
}

Step over_formula(Step step, FormulaPanel formula) {
    step.panels.insert(step.panels.begin() + 1, std::move(formula));
    return step;
}

Step smaller(const Unbalanced& from) {
    const int bit = top_bit(from.sum());
    const Count top = weight(bit);
    Moment moment = aimed(from, top);
    moment.narration =
        say("The highest bit to flip goes from 1 to 0. That takes away {}, and {}.\n"
            "So [focus:the target is always smaller], and the move is legal.",
            top,
            top == 1 ? "no column is lower"
                     : fmt::format("all lower bits together add at most {}", top - 1));
    const Step step =
        over_formula(show_named(from.piles, moment),
                     {.terms = {number("top", top, "the top flip takes", Role::focus), sign(">"),
                                number("rest", top - 1, "the most the rest add")}});
    Storyboard board(step.panels);
    gather_terms(board, std::vector<TermSource>{{"top", keys::digit("target", bit)}});
    return with(std::move(board), step);
}

void cancel_terms(Storyboard& board, const std::string& moving, const std::string& met,
                  std::vector<Term> left) {
    std::vector<Term>& terms = board.panel<FormulaPanel>().terms;
    board.play({act::cancel(keys::term(moving), keys::term(met))});
    for (Term& term : terms) {
        if (term.key == moving || term.key == met) term.look = Term::Look::unwritten;
    }
    board.play({}, 0.6F);
    terms = std::move(left);
}

Step third_fact(const Unbalanced& from) {
    const auto [i, leaves, split_off] = from.reply;
    const Prose heading = say("The new nim-sum is [focus:s ^ p ^ (p ^ s)]");
    const Term old_sum{"s", "s", Role::odd, "old sum"};
    const Term again{"s again", "s", Role::odd};
    const FormulaPanel whole{heading,
                             {old_sum,
                              sign("^"),
                              {"p", "p", Role::focus, "taken out"},
                              sign("^ ("),
                              {"p again", "p", Role::focus, "put in"},
                              sign("^"),
                              again,
                              sign(")")}};
    Storyboard board(over_formula(show_named(from.piles, aimed(from, from.sum())), whole).panels);
    cancel_terms(board, "p", "p again", {old_sum, sign("^"), again});
    const Term zero = number("zero", 0, "all has cancelled", Role::even);
    cancel_terms(board, "s", "s again", {zero});
    take_stones(board, i, leaves, 0.7F);

    const Moment moment{
        .narration = say("Take p out of the sum and put the target in: [focus:s ^ p ^ (p ^ s)].\n"
                         "Equal numbers cancel: first the two p's, and then the two s's. The "
                         "[even:nim-sum is 0]."),
        .light = {.around = i, .lit = true, .changed = from.sum()},
        .note = say("[focus:Fact 3.] From an unbalanced position, some move balances.")};
    return with(std::move(board),
                over_formula(show(from.piles.with(i, leaves), moment), {heading, {zero}}));
}

}  // namespace

Chapter some_move_balances(const Piles& piles, std::span<const Change> moves) {
    const Unbalanced from = unbalanced_from(piles, moves);
    return {"balance",
            "Otherwise, some move balances",
            {afresh(once("balance/start", from_other, from)),
             once("balance/pile", choose_pile, from), once("balance/target", aim, from),
             once("balance/smaller", smaller, from), once("balance/fact", third_fact, from)}};
}

}  // namespace nimstep::lessons
