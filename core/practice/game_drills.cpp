// Exercises on Nim in disguise, Wythoff's game and graphs.

#include <fmt/ranges.h>

#include "core/base/wording.hpp"
#include "core/games/graph/graph_text.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/catalog.hpp"
#include "core/lessons/shared/graph_picture.hpp"
#include "core/lessons/shared/queen.hpp"
#include "core/match/disguise/disguise_view.hpp"
#include "core/practice/drills.hpp"

namespace nimstep::practice::drill {

using namespace games;
using namespace trace;

namespace {

struct DisguiseWords {
    std::string_view lesson;
    std::string_view board;  ///< Before its numbers.
    std::string_view rule;
    std::string_view piles;
};

Exercise disguised_verdict(const DisguiseWords& words, Random& random) {
    const lessons::Lesson& lesson = lessons::lesson_named(words.lesson);
    SharedGame game;
    // One Nim pile leaves nothing to XOR.
    while (!game || dynamic_cast<const Disguise&>(*game).nim_piles().size() < 2)
        game = lesson.game(won_or_lost(words.lesson, random));
    const auto view = lesson.kind.view(*game);
    const auto& board = dynamic_cast<const match::DisguiseView&>(*view);
    const Piles& hidden = dynamic_cast<const Disguise&>(*game).nim_piles();

    TrackPanel solved = board.track(board.cells_around(0, std::nullopt));
    solved.note = unmarked(words.rule);
    TrackPanel posed = solved;
    posed.piles.clear();
    solved.has_room_for_piles = true;
    const bool won = hidden.nim_sum() != 0;
    return {
        .question = verdict_question(
            say("Who wins with {} [focus:{}]?", words.board, with_commas(game->piles().position())),
            won,
            fmt::format("Play Nim on {}. At a nim-sum of 0, the first player loses.", words.piles)),
        .given = fmt::format("{} Whoever cannot move loses.", words.rule),
        .answer = verdict_answer(
            won, fmt::format("{} give {} = {}", words.piles, fmt::join(hidden.position(), " XOR "),
                             hidden.nim_sum())),
        .posed = {posed},
        .solved = {solved},
        .position = game->piles().position(),
        .step = "verdict"};
}

/// Node 0 has the longest way to go, and every arrow leads to a larger number.
Graph some_graph(Random& random) {
    constexpr Count last = 5;
    std::vector<Arrow> arrows;
    for (Count node = 0; node < last; ++node) {
        arrows.push_back({node, random_between(random, node + 1, std::min(node + 2, last))});
        arrows.push_back({node, random_between(random, node + 1, last)});
        arrows.push_back({random_between(random, node == 0 ? 0 : node - 1, node), node + 1});
    }
    return Graph::of(arrows);
}

}  // namespace

Exercise staircase_verdict(Random& random) {
    return disguised_verdict(
        {"staircase", "the floor and stairs holding",
         "A move takes any number of stones one stair down.", "the odd stairs"},
        random);
}

Exercise slide_verdict(Random& random) {
    return disguised_verdict({"slide", "coins on the squares",
                              "A move slides one coin to the left, onto or past no other.",
                              "the gaps, paired from the right,"},
                             random);
}

Exercise coins_verdict(Random& random) {
    return disguised_verdict(
        {"coins", "heads in the places", "A move turns a head, and perhaps one coin to its left.",
         "the heads' places"},
        random);
}

Exercise wythoff_move(Random& random) {
    const Wythoff game(lessons::lesson_named("wythoff").random_piles(random, Outcome::won));
    const std::string rule = "Take any number from one pile, or the same from both.";
    Question question{
        .ask = say("Win from [focus:{} and {}]. How many stay in the first pile?", game.piles()[0],
                   game.piles()[1]),
        .otherwise = "Leave a lost pair: 0 and 0, 1 and 2, 3 and 5, 4 and 7, or 6 and 10."};
    std::vector<std::string> pairs;
    const std::vector<Move> moves = game.winning_moves().value();
    for (const Move& move : moves) {
        const Piles left = game.after(move)->piles();
        question.accepted.push_back(left[0]);
        pairs.push_back(fmt::format("{} and {}", left[0], left[1]));
    }
    GridPanel posed = lessons::queen_on_board(game.piles(), false);
    GridPanel solved = lessons::queen_on_board(game.piles(), true);
    posed.note = solved.note = unmarked(rule);
    solved.goal = lessons::square_of(game.after(moves.front())->piles());
    return {.question = question,
            .given = rule + " Whoever takes the last stone wins.",
            .answer = fmt::format("{}: leave the lost pair {}.", question.accepted.front(),
                                  fmt::join(pairs, ", or ")),
            .posed = {posed},
            .solved = {solved},
            .position = game.piles().position(),
            .step = "move"};
}

Exercise node_value(Random& random) {
    const GraphGame game(Piles({0}), graph_rule(some_graph(random)));
    const lessons::Nodes nodes = lessons::whole_graph(game).value();
    GraphPanel posed = lessons::graph_of(game, nodes);
    posed.note = say("Work backwards from the end.");
    GraphPanel solved = posed;
    WorkPanel work{.corner = "node", .rows = {{"value"}}};
    Position values;
    for (auto node = static_cast<Node>(nodes.size()); node-- > 0;) {
        lessons::show_value(solved, game, node);
        values.push_back(game.value(node));
        work.headings.push_back(std::to_string(node));
        work.rows[0].cells.push_back(
            {values.back(),
             fmt::format("Follow the arrows from node {}. Which of 0, 1, 2… is missing first?",
                         node)});
    }
    work.largest = nodes.size();
    work.answer_cells = 1;
    work.note = say("Each value is the mex of those one arrow away.");
    return worked_on(
        {.question = {.ask = say("What is the Grundy value of [focus:node 0]?"),
                      .accepted = {values.back()},
                      .otherwise =
                          "Start at the end: each value is the mex of those one arrow away."},
         .given = fmt::format("A graph has the arrows {}.", graph_text(game.graph(), "→", ", ")),
         .answer = fmt::format("{}: from the last node back, the values are {}.", values.back(),
                               with_commas(values)),
         .posed = {posed},
         .solved = {solved},
         .position = {0},
         .rules = {rule_text(game.rule())},
         .step = fmt::format("values/{}/mex", nodes.size() - 1)},
        work);
}

}  // namespace nimstep::practice::drill
