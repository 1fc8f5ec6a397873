// The XOR of the lifted piles gives the verdict and the move, which goes back onto the board.

#include "core/games/nim.hpp"
#include "core/lessons/disguise/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/play_out.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::disguise {

using namespace games;
using namespace trace;

namespace {

/// The rows are written, and none has reached the total.
std::vector<Panel> unsummed(const Shown& start) {
    BitsPanel table = start.columns();
    for (BitRow& row : table.rows) row.waiting = row.value;
    table.total = BitRow{.key = "total", .name = "nim-sum", .unknown = ~Count{0}};
    table.note = say("The Nim piles, in binary");
    return {start.track(say("Now [focus:play Nim] on these piles")), table};
}

Step write_in_binary(const Shown& start) {
    Storyboard board(unsummed(start));
    std::vector<Act> acts;
    for (BitRow& row : board.panel<BitsPanel>().rows) {
        for (const HiddenPile& pile : board.panel<TrackPanel>().piles) {
            if (row.key != fmt::format("pile/{}", pile.key)) continue;
            row.unknown = ~Count{0};
            acts.push_back(act::copy(keys::hidden_size(pile.key), keys::row_label(row.key))
                               .changing({keys::row(row.key)}));
        }
    }
    board.play(std::move(acts), 1.4F);
    Step step = start.step(say("So forget the board, and [focus:play Nim on these piles].\nFirst "
                               "write each of them in binary."),
                           unsummed(start));
    step.beats = std::move(board).beats();
    return step;
}

Step sum_up(const Shown& start) {
    constexpr std::size_t most_dropped = 3;
    const Count nim_sum = start.piles().nim_sum();
    Storyboard board(unsummed(start));
    auto& table = board.panel<BitsPanel>();
    if (table.rows.size() <= most_dropped && all_columns_show(start.piles())) {
        board.play({}, 0.4F);
        table.total = BitRow{"total", "nim-sum", 0, Role::even};
        for (const BitRow& row : table.rows) drop_ones(board, row.key);
    }
    board.play();
    Step step = start.step(
        say("In each column, two 1s cancel.\nWhat is left is the nim-sum, [focus:{}].", nim_sum),
        {unsummed(start).front(), start.columns()});
    step.beats = std::move(board).beats();
    if (start.piles().size() > 1 && table.rows.size() == start.piles().size() &&
        all_columns_show(start.piles())) {
        step.question =
            Question{.ask = say("What is the [focus:nim-sum] of these piles?"),
                     .width = table.width,
                     .accepted = {nim_sum},
                     .otherwise = "A column with an odd number of 1s gives a 1, and any other a 0."}
                .over(unsummed(start));
    }
    return step;
}

Step verdict(const Shown& start) {
    const bool won = start.move.has_value();
    const Prose note =
        won ? say("Not 0: [odd:the first player wins]") : say("0: [even:the first player loses]");
    Storyboard board({start.track(note), start.columns()});
    point_at_total(board);
    Step step = start.step(
        won ? say("The nim-sum is not 0: {}.\nSo [odd:the first player wins], by making it 0.",
                  odd_columns_phrase(start.piles().nim_sum()))
        : start.game->is_over() ? say("The nim-sum is 0, and there is no move to make.\nSo "
                                      "[even:the first player loses].")
                                : say("The nim-sum is 0, and no move can keep it so.\nSo "
                                      "[even:the first player loses], if the second plays well."),
        board.panels());
    step.beats = std::move(board).beats();
    step.question = either(say("So [focus:who wins], if both play well?"), "The first player",
                           "The second player", won,
                           won ? "A nim-sum that is not 0 can be made 0, which is a win."
                               : "From a nim-sum of 0, every move hands over a win.")
                        .over({unsummed(start).front(), start.columns()});
    return step;
}

Step aim(const Shown& start) {
    const Change change = start.game->in_nim(start.move.value());
    const Count size = start.piles()[change.index];
    const Count nim_sum = start.piles().nim_sum();
    const Count key = start.view->key_of(change.index);
    Storyboard board({start.track(say("The winning move, [focus:in Nim]")), start.columns(true)});
    board.panel<TrackPanel>().pile(key)->role = Role::focus;
    const std::vector<Panel> asked = board.panels();
    lift_row(board, start.view->row_of(change.index));
    raise_ones(board);
    board.play({act::point(keys::row_label("target")), act::point(keys::hidden_size(key))});
    board.panel<TrackPanel>().pile(key)->target = change.leaves;
    board.panel<TrackPanel>().note =
        say("The winning move, in Nim: [focus:{} → {}]", size, change.leaves);

    Step step = start.step(say("XOR the nim-sum into the pile of {}: [focus:{} ^ {} = {}].\nThat "
                               "is smaller, so it is a move, and it makes every column even.",
                               start.view->name_of(change.index), size, nim_sum, change.leaves),
                           board.panels());
    step.beats = std::move(board).beats();
    if (all_columns_show(start.piles())) {
        step.question =
            target_question(say("What size must the [focus:lit pile] have, for a nim-sum of 0?"),
                            size, nim_sum, start.columns().width)
                .over(asked);
    }
    return step;
}

Step put_back(const Shown& start) {
    const std::string order = start.view->wording(start.move.value()).order;
    Step step = playing(start,
                        say("Back on the board, that is the move: [focus:{}].\nThe opponent is "
                            "left with a [even:nim-sum of 0].",
                            order),
                        say("The same move, [focus:on the board]"));
    if (all_columns_show(start.piles()))
        step.question =
            start.story->move_question(*start.game, *start.move).over(aim(start).panels);
    return step;
}

}  // namespace

Chapter play_nim(const Shown& start) {
    const bool won = start.move.has_value();
    return {"xor",
            "Play Nim",
            {only_if(start.piles().size() > 0, once("xor/rows", write_in_binary, start)),
             only_if(start.piles().size() > 0, once("xor/sum", sum_up, start)),
             once("verdict", verdict, start), only_if(won, once("move/target", aim, start)),
             only_if(won, once("move/make", put_back, start))}};
}

}  // namespace nimstep::lessons::disguise
