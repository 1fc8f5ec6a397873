// Wythoff's game: where XOR fails, and what to do then.

#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/queen.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/lessons/wythoff/chapters.hpp"
#include "core/trace/keys.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {

using namespace games;
using namespace trace;

namespace embedded {
extern const std::string_view wythoff_py, wythoff_cpp, wythoff_js;
}

namespace queen {
namespace {

/// The largest board whose squares are filled in one by one.
constexpr Count last_filled = 15;

PilesPanel two_piles(const Piles& piles, Prose badge) {
    PilesPanel stones = stones_of(piles);
    stones.badge = std::move(badge);
    stones.badge_role = Role::plain;
    return stones;
}

// The game.

Step opening(const Wythoff& game) {
    return {.narration =
                say("Take any number of stones from one pile, or [focus:the same number from "
                    "both].\nWhoever takes the last stone wins. Can the first player force a win?"),
            .panels = {two_piles(game.piles(), say("one pile, or both alike"))},
            .piles = game.piles()};
}

Step xor_fails(const Wythoff& /*game*/) {
    const Piles equal({3, 3});
    BitsPanel columns = columns_of(equal);
    columns.note = say("XOR says: [even:lost]");
    Storyboard board({two_piles(equal, say("equal piles")), columns});
    const std::vector<Panel> asked = board.panels();
    point_at_total(board);
    board.play();
    auto& stones = board.panel<PilesPanel>();
    for (Pile& pile : stones.piles) pile.target = 0;
    stones.badge = say("take both: [odd:won]");
    Step step{.narration =
                  say("In Nim, 3 and 3 are lost. Here the first player takes both, and [odd:wins "
                      "at once].\nOne move can change two piles, so [focus:XOR does not apply]."),
              .panels = board.panels(),
              .new_example = true};
    step.beats = std::move(board).beats();
    step.question = either(say("Who wins this game from [focus:3 and 3]?"), "The first player",
                           "The second player", true,
                           "That would be so in Nim. Here one move can take both piles.")
                        .over(asked);
    return step;
}

Step as_a_queen(const Wythoff& game) {
    GridPanel grid = queen_on_board(game.piles(), false);
    grid.note = say("The piles are [focus:her column and her row]");
    const std::vector<Panel> panels{grid, two_piles(game.piles(), {})};
    Storyboard board(panels);
    board.panel<GridPanel>().queen.reset();
    if (const auto [column, row] = square_of(game.piles()); grid.last <= last_filled)
        board.play({act::copy(keys::pile_size(0), keys::grid_column(column)),
                    act::copy(keys::pile_size(1), keys::grid_row(row))},
                   1.3F);
    const bool are_labelled = grid.last <= last_filled;
    board.play({act::join(are_labelled ? Keys{keys::grid_column(game.piles()[0]),
                                              keys::grid_row(game.piles()[1])}
                                       : Keys{keys::pile_size(0), keys::pile_size(1)},
                          keys::queen())},
               1.5F);
    return {.narration = say("So draw every position at once, as the squares of a board.\nYours is "
                             "[focus:a queen], {} across and {} up.",
                             game.piles()[0], game.piles()[1]),
            .panels = panels,
            .piles = game.piles(),
            .beats = std::move(board).beats()};
}

Step her_moves(const Wythoff& game) {
    Step step = as_a_queen(game);
    panel_in<GridPanel>(step.panels).note = say("She goes [focus:left, down, or diagonally]");
    step.beats = {{step.panels, {}, 2.6F}};
    panel_in<GridPanel>(step.panels).shows_moves = true;
    step.narration =
        say("To take from one pile is to go [focus:left or down], and from both, "
            "[focus:diagonally].\nWhoever brings her to the corner wins.");
    return step;
}

// The user's position.

TablePanel the_test(const Wythoff& game) {
    const auto [smaller, larger] = std::minmax({game.piles()[0], game.piles()[1]});
    const std::optional<Count> lost = wythoff::smaller_lost_pile(larger - smaller);
    return {.key = "test",
            .headings = {"", "yours"},
            .rows = {{{{"difference"}, {std::to_string(larger - smaller)}}},
                     {{{"times φ, rounded down"},
                       {lost ? std::to_string(*lost) : "over 2⁶⁴", Role::focus}}},
                     {{{"smaller"}, {std::to_string(smaller), Role::focus}}}},
            .note = lost == smaller ? say("They are equal: [even:lost]")
                                    : say("They differ: [odd:won]")};
}

GridPanel among_the_lost(const Piles& piles, Prose note) {
    GridPanel grid = queen_on_board(piles, true);
    grid.note = std::move(note);
    return grid;
}

Step verdict(const Wythoff& game) {
    const bool won = game.solve().first_player_wins;
    const GridPanel grid = among_the_lost(game.piles(), say("Is she on a [even:lost square]?"));
    TablePanel untold = the_test(game);
    untold.note = say("Are the last two equal?");
    Step step{
        .narration =
            won ? say("Back to your piles. The difference times φ, rounded down, is not the "
                      "smaller pile.\nSo she is on no lost square, and [odd:the first player "
                      "wins].")
                : say("Back to your piles. The difference times φ, rounded down, is the smaller "
                      "pile.\nSo she is on a lost square, and [even:the first player loses]."),
        .panels = {grid, the_test(game)},
        .piles = game.piles(),
        .beats = {
            {{grid, untold},
             {act::point("test/row/1/1"), act::point("test/row/2/1"), act::point(keys::queen())},
             1.8F}}};
    step.question = either(say("Back to your piles. [focus:Who wins], if both play well?"),
                           "The first player", "The second player", won,
                           won ? "She is not on a lost square, so she can reach one."
                               : "She is on a lost square.")
                        .over({grid, untold});
    return step;
}

Step winning_move(const Wythoff& game) {
    const Move move = game.solve().move.value();
    const Piles left = game.after(move)->piles();
    const Prose note = say("Go to a [even:lost square]");
    Storyboard board({among_the_lost(game.piles(), note), two_piles(game.piles(), {})});
    auto& grid = board.panel<GridPanel>();
    grid.shows_moves = true;
    const std::vector<Panel> asked = board.panels();
    board.play({}, 1.3F);
    grid.shows_moves = false;
    grid.goal = square_of(left);
    for (const Change& change : move.changes)
        board.panel<PilesPanel>().piles[change.index].target = change.leaves;
    board.play({}, 2.4F);
    Step step{
        .narration = say("One of her three lines meets a lost square: [focus:take {}].\nThat "
                         "leaves {} and {}, and the opponent cannot stay on the lost squares.",
                         taking_phrase(game, move), left[0], left[1]),
        .panels = {among_the_lost(left, note), two_piles(left, {})},
        .piles = left};
    step.beats = std::move(board).beats();
    if (game.piles().tallest() > GridPanel::last_with_squares) return step;
    Question question{.ask = say("In which [focus:column] is a lost square that she can reach?"),
                      .otherwise = "Follow her three lines, until one meets a blue square."};
    const std::vector<Move> moves = game.winning_moves().value();
    for (const Move& each : moves) question.accepted.push_back(game.after(each)->piles()[0]);
    step.question = std::move(question).over(asked);
    return step;
}

Step in_code(const Wythoff& game) {
    static const auto listings =
        listings_of(embedded::wythoff_py, embedded::wythoff_cpp, embedded::wythoff_js);
    const bool won = game.solve().first_player_wins;
    return {.narration = say("Lost if difference × φ is between low and low + 1.\nFloats round, so "
                             "[focus:subtract]: φ − 1 is 1 / φ."),
            .panels = {CodePanel{.listings = listings,
                                 .result = won ? say("returned [odd:true]")
                                               : say("returned [even:false]")},
                       among_the_lost(game.piles(), won ? say("[odd:The first player wins]")
                                                        : say("[even:The first player loses]"))},
            .piles = game.piles(),
            .offer = next_offer(
                game.piles(),
                {{{8, 13}, "two Fibonacci numbers, and lost"},
                 {{10, 12}, "two ways to win"},
                 {{1'000'000'000'000'000'000, 1'618'033'988'749'894'848}, "where a float fails"}})};
}

}  // namespace
}  // namespace queen

Trace wythoff_lesson(const Wythoff& game) {
    using namespace queen;
    const Count board = queen_on_board(game.piles(), false).last;
    const Count filled = board <= last_filled ? board : 10;
    Chapter lost = fill_from_the_corner(filled);
    lost.passages.front().new_example = filled != board;
    return {"Wythoff's game",
            {{"game",
              "Where XOR fails",
              {once("opening", opening, game), afresh(once("xor", xor_fails, game)),
               afresh(once("queen", as_a_queen, game)), once("queen/moves", her_moves, game)}},
             lost,
             find_the_golden_lines(filled),
             {"answer",
              "Your piles",
              {afresh(once("verdict", verdict, game)),
               only_if(game.solve().move.has_value(), once("move", winning_move, game)),
               afresh(once("closing", in_code, game))}}}};
}

}  // namespace nimstep::lessons
