// The lost squares of Wythoff's game, found from the corner, and the pattern that they make.

#include <numbers>

#include "core/lessons/shared/queen.hpp"
#include "core/lessons/wythoff/chapters.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::queen {

using namespace trace;

namespace {

/// The corner is one square, and each later round has two.
std::size_t squares_before(std::size_t round) { return round == 0 ? 0 : 2 * round - 1; }

std::size_t rounds_on(Count last) { return (lost_squares(last).size() + 1) / 2; }

Square upper_of(Count last, std::size_t round) {
    return lost_squares(last).at(squares_before(round));
}

GridPanel filling(Count last, std::size_t found, std::size_t struck, Prose note) {
    GridPanel panel{.last = last,
                    .lost = lost_squares(last),
                    .struck = squares_before(struck),
                    .note = std::move(note)};
    panel.lost.resize(squares_before(found));
    return panel;
}

TablePanel pairs_found(Count last, std::size_t found) {
    TablePanel table{.headings = {"smaller", "larger", "difference"}};
    for (std::size_t round = 0; round < rounds_on(last); ++round) {
        const auto [smaller, larger] = upper_of(last, round);
        const Span unknown{"?", Role::dimmed};
        table.rows.push_back({{{std::to_string(smaller), Role::even},
                               {std::to_string(larger), Role::even},
                               {std::to_string(round)}}});
        if (round >= found) table.rows.back().cells.assign(3, unknown);
    }
    return table;
}

Prose why_lost(Square square, std::size_t round) {
    if (round == 0)
        return say(
            "Start where the game ends. In the corner there is no move.\nSo that square is "
            "[even:lost] for the player whose turn it is.");
    if (round > 2)
        return say("Next, [even:({}, {})], and its mirror image.", square.column, square.row);
    return say(
        "The nearest squares that are not struck out are ({0}, {1}) and ({1}, {0}).\nEvery move "
        "from them hands the opponent a win, so they are [even:lost].",
        square.column, square.row);
}

Question row_question(Square square) {
    return {.ask = say("In [focus:column {}], which row has the lost square?", square.column),
            .accepted = {square.row},
            .otherwise = "Go up the column, to the first square that is not struck out."};
}

Step find(const Count& last, std::size_t round) {
    const Square square = upper_of(last, round);
    const Prose note = say("No move to a lost square: [even:lost]");
    Storyboard board({filling(last, round, round, note), pairs_found(last, round)});
    const std::vector<Panel> asked = board.panels();
    auto& grid = board.panel<GridPanel>();
    board.play();
    grid.queen = square;
    board.play({}, 1.2F);
    grid.shows_moves = true;
    board.play({act::point(keys::queen())}, 1.4F);
    grid = filling(last, round + 1, round, note);
    board.play({act::copy(keys::grid_column(square.column), keys::table_cell(round, 0)),
                act::copy(keys::grid_row(square.row), keys::table_cell(round, 1))});
    Step step{.narration = why_lost(square, round), .panels = {grid, pairs_found(last, round + 1)}};
    step.beats = std::move(board).beats();
    if (round >= 2) step.question = row_question(square).over(asked);
    return step;
}

/// Each square that the next lost one is the first to strike comes out of it.
Act strike_out(const GridPanel& grid) {
    GridPanel after = grid;
    const auto [lost_column, lost_row] = grid.lost[after.struck++];
    Keys won;
    for (Count column = lost_column; column <= grid.last; ++column) {
        for (Count row = lost_row; row <= grid.last; ++row) {
            if (after.is_struck({column, row}) && !grid.is_struck({column, row}))
                won.push_back(keys::grid_won(column, row));
        }
    }
    const keys::Key lost = keys::grid_lost(lost_column, lost_row);
    return won.empty() ? act::point(lost) : act::split(lost, std::move(won));
}

Step strike(const Count& last, std::size_t round) {
    Storyboard board(
        {filling(last, round + 1, round, say("One move from a lost square: [odd:won]")),
         pairs_found(last, round + 1)});
    auto& grid = board.panel<GridPanel>();
    board.play();
    grid.striking = grid.lost.size() - grid.struck;
    while (grid.struck < grid.lost.size()) {
        board.play({strike_out(grid)}, 1.3F);
        ++grid.struck;
    }
    Step step{
        .narration = round == 0
                         ? say("From its row, its column and its diagonal, the queen gets there in "
                               "one move.\nAll those squares are [odd:won]. Strike them out.")
                     : round <= 2 ? say("Each strikes out its own row, column and diagonal,\nsince "
                                        "a move to a lost square [odd:wins].")
                                  : say("Strike out what leads to them."),
        .panels = board.panels()};
    step.beats = std::move(board).beats();
    return step;
}

Step differences(const Count& last) {
    const std::size_t rounds = rounds_on(last);
    TablePanel table = pairs_found(last, rounds);
    std::vector<Act> rings;
    for (std::size_t round = 0; round < rounds; ++round) {
        table.rows[round].cells.back().role = Role::focus;
        rings.push_back(act::point(keys::table_cell(round, 2)));
    }
    const std::vector<Panel> panels{
        filling(last, rounds, rounds, say("One in each row, column and [focus:diagonal]")), table};
    return {.narration =
                say("Each diagonal has one lost square, so the [focus:differences] go 0, 1, 2, 3 "
                    "and on.\nEach pair starts with the smallest number that no earlier pair has."),
            .panels = panels,
            .beats = {{panels, rings, 1.6F}}};
}

TablePanel golden_table() {
    TablePanel table{.key = "golden", .headings = {"difference", "times φ", "smaller"}};
    for (const Count difference : {1, 2, 3, 4, 15}) {
        table.rows.push_back(
            {{{std::to_string(difference)},
              {fmt::format("{:.2f}", static_cast<double>(difference) * std::numbers::phi),
               Role::focus},
              {std::to_string(games::wythoff::smaller_lost_pile(difference).value()),
               Role::even}}});
    }
    return table;
}

GridPanel from_afar(Prose note) {
    constexpr Count last = GridPanel::last_with_squares;
    return {
        .last = last, .lost = lost_squares(last), .golden_lines = true, .note = std::move(note)};
}

Step two_lines(const Count& last) {
    const GridPanel far = from_afar(say("The lost squares follow [even:two lines]"));
    Storyboard board(
        {filling(last, rounds_on(last), 0, far.note), pairs_found(last, rounds_on(last))});
    auto& grid = board.panel<GridPanel>();
    board.play({}, 2.4F);
    grid.last = far.last;
    board.play({}, 1.4F);
    grid.lost = far.lost;
    board.play({}, 2);
    Step step{
        .narration = say(
            "Stand back, and go on: the lost squares keep close to [even:two straight lines].\nThe "
            "slope of the steep one is 1.618…, the [focus:golden ratio], called φ."),
        .panels = {far, board.panels().back()}};
    step.beats = std::move(board).beats();
    return step;
}

Step formula(const Count& /*last*/) {
    const std::vector<Panel> panels{
        from_afar(say("smaller = [focus:difference × φ], rounded down")), golden_table()};
    Storyboard board(panels);
    std::vector<Act> acts;
    for (std::size_t row = 0; row < board.panel<TablePanel>().rows.size(); ++row) {
        board.panel<TablePanel>().rows[row].cells.back() = {"?", Role::dimmed};
        acts.push_back(
            act::copy(fmt::format("golden/row/{}/1", row), fmt::format("golden/row/{}/2", row)));
    }
    board.play(std::move(acts), 1.4F);
    return {
        .narration = say("Wythoff proved it in 1907: two piles are [even:lost] exactly when\nthe "
                         "smaller is their [focus:difference times φ], rounded down."),
        .panels = panels,
        .beats = std::move(board).beats()};
}

}  // namespace

Chapter fill_from_the_corner(Count last) {
    return {"lost",
            "The lost squares",
            {repeat("lost", rounds_on(last),
                    {each("find", find, last), each("strike", strike, last)})}};
}

Chapter find_the_golden_lines(Count last) {
    return {"pattern",
            "The pattern",
            {once("pattern/difference", differences, last), once("pattern/lines", two_lines, last),
             once("pattern/formula", formula, last)}};
}

}  // namespace nimstep::lessons::queen
