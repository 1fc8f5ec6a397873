// Sprague–Grundy: games side by side play like Nim on their values, even if a value can rise.

#include <algorithm>
#include <array>
#include <utility>

#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/lessons/sum/solved.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {
using namespace games;
using namespace trace;

namespace sum {
namespace {

/// A position reached in play.
struct Reached {
    SumGame game;
    Piles values;
    Offshoots offshoots;
    std::size_t last_moved = 0;
    bool editable = true;  ///< Whether it is the user's game, with a rule for each of its piles.

    Reached after(const Change& move) const {
        Reached next{game.changed(move), Piles(), offshoots, move.index, editable};
        next.values = next.game.values();
        note_split(next.offshoots, game.piles(), move);
        if (!move.split_off.empty() && game.tables().size() > 1) next.editable = false;
        return next;
    }
};

/// From nim-sum 0, a move that raises a value, and the reply that brings it back.
struct Exchange {
    Reached balanced;
    Change raise;
    Reached raised;
    Change reply;
    Reached restored;
    bool borrowed = false;
};

Step show(const Reached& at, Prose narration, const std::optional<Change>& move = {}) {
    const std::size_t around = move ? move->index : at.last_moved;
    GamesPanel lanes = lanes_of(at.game, at.values.nim_sum(),
                                lanes_around(at.values.size(), around), at.offshoots);
    Piles values = at.values;
    if (move) {
        mark_move(lanes, at.game, *move);
        values = values.with(around, value_after(at.game, *move));
        show_nim_sum(lanes, values.nim_sum(), "nim-sum → ");
    }
    const BitsPanel columns =
        move ? value_columns(values, around, values[around] ^ at.values[around])
             : value_columns(values);
    return {.narration = std::move(narration),
            .panels = {lanes, columns},
            .piles = at.editable ? std::optional(at.game.piles()) : std::nullopt};
}

/// Says under the lanes what is going on, from the step's first beat.
Step noting(const Prose& note, Step step) {
    panel_in<GamesPanel>(step.panels).note = note;
    for (Beat& beat : step.beats) panel_in<GamesPanel>(beat.panels).note = note;
    return step;
}

/// The picture of a move that is proposed, whose new value is seen to change the columns.
Step proposing(const Reached& at, Prose narration, const Change& move) {
    Step step = show(at, std::move(narration), move);
    Storyboard board({step.panels.front(), value_columns(at.values, move.index)});
    show_nim_sum(board.panel<GamesPanel>(), at.values.nim_sum());
    board.panel<BitsPanel>().width =
        std::max(board.panel<BitsPanel>().width, step.panel<BitsPanel>()->width);
    board.play({act::point(keys::lane_nim_pile(move.index))}, 1.3F);
    flip_row(board, pile_key(move.index), value_after(at.game, move));
    send_total(board, {keys::badge_figure()});
    step.beats = std::move(board).beats();
    return step;
}

// Games side by side.

Step opening(const SharedSolved& solved) {
    GamesPanel lanes = solved->lanes(0);
    hide_values(lanes);
    lanes.badge = say("no move left: you lose");
    lanes.badge_role = Role::plain;
    lanes.note = say("A turn is [focus:one move, in one pile]");
    return {.narration = say("Each pile is a game with its rule. A turn is one move, in one of "
                             "them.\nWhoever cannot move loses. [focus:Can the first player force "
                             "a win?]"),
            .panels = {lanes},
            .piles = solved->game.piles()};
}

// Check.

std::optional<Change> win_by_raising(const Solved& solved) {
    for (const Move& winning : solved.game.winning_moves().value_or(std::vector<Move>{})) {
        Change move = winning.only();
        if (solved.target(move.index) > solved.values[move.index]) return move;
    }
    return std::nullopt;
}

Step check(const SharedSolved& solved) {
    const Reached start{solved->game, solved->values};
    const Change& move = solved->move.value();
    Step step =
        show(start.after(move),
             say("Now the values have [even:nim-sum 0], and it is the opponent's "
                 "turn.\nNo move keeps a game's value, so any that they have spoils that 0."));
    Storyboard board(
        {show(start, {}, move).panels.front(), value_columns(start.values, move.index)});
    show_nim_sum(board.panel<GamesPanel>(), solved->nim_sum());
    play_in_lane(board, *step.panel<GamesPanel>(), move);
    step.beats = std::move(board).beats();
    panel_in<GamesPanel>(step.panels).note =
        say("The opponent's turn: [focus:every move changes a value]");
    return step;
}

Step another_win(const SharedSolved& solved) {
    const Change move = win_by_raising(*solved).value();
    return noting(
        say("From the start: [focus:another way to win]"),
        proposing({solved->game, solved->values},
                  say("There was another way to win: [focus:leave {} in pile {}].\nThat raises its "
                      "value from {} to {}, which also makes the nim-sum 0.",
                      leaves_phrase(move), move.index, solved->values[move.index],
                      solved->target(move.index)),
                  move));
}

Chapter check_the_move(const SharedSolved& solved) {
    if (!solved->move) return {};
    return {
        "check",
        "Check",
        {once("check", check, solved), only_if(win_by_raising(*solved).has_value(),
                                               afresh(once("check/raise", another_win, solved)))}};
}

// The objection.

std::optional<Change> raising_move(const Reached& at) {
    // Enough to find one in any position that can be taken in by eye.
    constexpr std::size_t most_tried = 64;
    for (std::size_t i = 0; i < std::min(at.values.size(), most_tried); ++i) {
        for (const Option& option : at.game.rule(i).options(at.game.piles()[i], most_tried)) {
            if (at.game.table(i).of(option) > at.values[i]) return change_to(i, option);
        }
    }
    return std::nullopt;
}

/// Of the piles that the raise left, one has the top bit of the difference.
Change bring_back(const Reached& raised, const Change& raise) {
    const Count nim_sum = raised.values.nim_sum();
    std::size_t pile = raise.index;
    for (std::size_t later = raised.values.size(); !has_bit(raised.values[pile], top_bit(nim_sum));)
        pile = --later;
    const Option option = raised.game.table(pile).option_down_to(raised.game.piles()[pile],
                                                                 raised.values[pile] ^ nim_sum);
    return change_to(pile, option);
}

std::shared_ptr<const Exchange> exchange_from(Reached balanced) {
    const bool borrowed = !raising_move(balanced);
    if (borrowed) {
        const SumGame game = sum_game(Piles({6, 6}), std::array{read_rule("subtract:1,3,4")});
        balanced = {.game = game, .values = game.values(), .editable = false};
    }
    const Change raise = raising_move(balanced).value();
    const Reached raised = balanced.after(raise);
    const Change reply = bring_back(raised, raise);
    return std::make_shared<const Exchange>(
        Exchange{balanced, raise, raised, reply, raised.after(reply), borrowed});
}

Step doubt(const std::shared_ptr<const Exchange>& play) {
    return noting(
        say("At 0, [even:the player to move loses]. Or do they?"),
        show(play->balanced,
             say("But a Nim pile only shrinks, and [focus:a value can go up]. Is that a way "
                 "out?\n{}",
                 play->borrowed ? "To see it happen, borrow this position, with nim-sum 0."
                                : "Let the loser try it from here, at nim-sum 0.")));
}

Step raise_it(const std::shared_ptr<const Exchange>& play) {
    const Change& move = play->raise;
    return noting(
        say("The loser [focus:raises a value]"),
        proposing(play->balanced,
                  say("The loser leaves {} in pile {}.\n[focus:Its value rises from {} to {}].",
                      leaves_phrase(move), move.index, play->balanced.values[move.index],
                      value_after(play->balanced.game, move)),
                  move));
}

Step answer_it(const std::shared_ptr<const Exchange>& play) {
    return noting(
        say("Every lower value is one move away, so the winner [focus:brings it back]"),
        proposing(play->raised,
                  say("A game reaches every value below its own, so the old one is in reach.\nThe "
                      "winner [focus:leaves {} in pile {}].",
                      leaves_phrase(play->reply), play->reply.index),
                  play->reply));
}

Step back_again(const std::shared_ptr<const Exchange>& play) {
    return noting(
        say("The loser's turn again, [focus:with fewer stones]"),
        show(play->restored, say("[even:The nim-sum is 0 again], and it is the loser's turn "
                                 "again.\nPlay must end, so raising a value only puts off the "
                                 "loss.")));
}

Chapter meet_the_objection(const Reached& balanced) {
    const auto play = exchange_from(balanced);
    return {"objection",
            "What if a value rises?",
            {afresh(once("objection", doubt, play)), once("objection/raise", raise_it, play),
             once("objection/answer", answer_it, play), once("objection/back", back_again, play)}};
}

// Values, not sizes.

std::string what_sizes_say(const Solved& solved) {
    const Count sizes = solved.game.piles().nim_sum();
    if ((sizes == 0) != (solved.nim_sum() == 0)) return "[focus:That is the wrong verdict.]";
    return solved.values == solved.game.piles() ? "Here each size is its value, so that is right."
                                                : "That verdict is right, but only by luck.";
}

Step sizes(const SharedSolved& solved) {
    const Count of_sizes = solved->game.piles().nim_sum();
    GamesPanel lanes = solved->lanes(0);
    show_nim_sum(lanes, solved->nim_sum(), "values: ");
    BitsPanel columns = columns_of(solved->game.piles());
    columns.total->name = "sizes";
    columns.note = say("These rows are the [focus:sizes], with no regard to the rules.");
    Storyboard board({lanes, columns});
    std::vector<Act> acts;
    for (BitRow& row : board.panel<BitsPanel>().rows) {
        if (!row.pile || *row.pile >= lanes.lanes.size()) continue;
        row.unknown = ~Count{0};
        acts.push_back(act::copy(keys::lane_stones(*row.pile), keys::row_label(row.key))
                           .changing({keys::row(row.key)}));
    }
    board.panel<BitsPanel>().total->unknown = ~Count{0};
    board.play(std::move(acts), 1.3F);
    board.panel<BitsPanel>().rows = columns.rows;
    board.play();

    const bool is_wrong = (of_sizes == 0) != (solved->nim_sum() == 0);
    const auto outcome = [](Count sum) { return sum == 0 ? "[even:loses]" : "[odd:wins]"; };
    columns.note = say("By the sizes, the first player {}{}", outcome(of_sizes),
                       is_wrong ? ": [focus:wrong]" : "");
    lanes.note = say("By the values, the first player {}", outcome(solved->nim_sum()));
    return {.narration = say("XOR of the sizes gives {}, and says the first player {}.\n{}",
                             of_sizes, of_sizes == 0 ? "loses" : "wins", what_sizes_say(*solved)),
            .panels = {lanes, columns},
            .piles = solved->game.piles(),
            .beats = std::move(board).beats()};
}

Step closing(const SharedSolved& solved) {
    Step step = show({solved->game, solved->values},
                     say("So [focus:find each game's value, and XOR the values].\nOne small table "
                         "for each rule replaces a search of every combination of piles."));
    panel_in<GamesPanel>(step.panels).note =
        say("One table for each rule, then XOR: [focus:no search]");
    step.offer = next_offer(
        solved->game.piles(),
        {{{6, 5}, "take 1, 3 or 4, where raising a value can win", {"subtract:1,3,4"}},
         {{11, 4}, "in Kayles, the winning move splits a pile", {"kayles"}},
         {{1, 5}, "taking 1, 2 or 3, the sizes give the wrong verdict", {"subtract:1,2,3"}}});
    return step;
}

}  // namespace
}  // namespace sum

Trace sum_lesson(const SumGame& game) {
    using namespace sum;
    const auto solved =
        std::make_shared<const Solved>(Solved{game, game.values(), game.solve().change()});
    const Reached start{game, solved->values};

    return {"Who wins several games at once?",
            {
                {"games", "Games side by side", {once("opening", opening, solved)}},
                run_the_fold(solved),
                give_the_verdict(solved),
                find_the_move(solved),
                check_the_move(solved),
                meet_the_objection(solved->move ? start.after(*solved->move) : start),
                {"sizes",
                 "Values, not sizes",
                 {afresh(once("sizes", sizes, solved)), afresh(once("closing", closing, solved))}},
            }};
}

}  // namespace nimstep::lessons
