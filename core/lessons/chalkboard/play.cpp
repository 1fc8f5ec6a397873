// One game played out, the tree of all of them, and what a search of it would cost.

#include <cmath>

#include "core/lessons/chalkboard/chapters.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"

namespace nimstep::lessons::chalkboard {
using namespace trace;
namespace {

// One game.

struct Line {
    std::vector<Turn> turns;
    std::vector<std::size_t> places;  ///< What is erased on each turn but the last.
};

Line line_from(const Turn& start) {
    const std::size_t most_moves = start.board.count() <= 8 ? 8 : 4;
    Line line{{start}};
    while (!line.turns.back().board.is_over() && line.places.size() < most_moves) {
        const games::Chalkboard& board = line.turns.back().board;
        std::size_t any = 0;
        while (!board.has(any)) ++any;
        line.places.push_back(board.first_safe().value_or(any));
        line.turns.push_back(line.turns.back().after(line.places.back()));
    }
    return line;
}

Step erase(const Line& line, std::size_t i) {
    const Turn& turn = line.turns[i];
    const std::size_t place = line.places[i];
    const char* const choice = turn.board.is_fatal(place)
                                   ? "has [even:no safe number], and must erase"
                                   : "erases a [focus:safe number],";
    const std::string before = i == 0
                                   ? std::string("Now play it out, from the start.")
                                   : fmt::format("That leaves {}, with XOR {}.",
                                                 counted(turn.board.count(), "number"), turn.sum());
    return erasing(
        turn, say("{}\n{} {} {}.", before, turn.mover(), choice, number_phrase(turn.board, place)),
        {.around = place, .marks = true});
}

Step outcome(const Line& line) {
    const Turn& turn = line.turns.back();
    if (turn.board.is_over()) {
        return show(
            turn,
            say("{} has made the XOR 0, and loses.\n[focus:{} wins], as the count foretold.",
                turn.other(), turn.mover()),
            {.heading = fmt::format("{} wins", turn.mover()), .around = line.places.back()});
    }
    return show(turn,
                say("And so on, for at most {} more moves.\nThe even count is {}'s on every turn, "
                    "so the other player runs out of safe numbers first.",
                    turn.board.count(), turn.board.count() % 2 == 0 ? turn.mover() : turn.other()),
                {.around = line.places.back(), .marks = true});
}

// Every game.

/// Its nodes are in order of level.
struct Tree {
    std::vector<Turn> nodes;
    std::vector<GraphEdge> edges;
    std::vector<bool> mover_wins;
    bool merged = false;  ///< Lines of play that reach the same board share its node.

    std::size_t level(std::size_t node) const { return nodes[node].board.erased().size(); }
    std::size_t depth() const { return level(nodes.size() - 1); }
    bool alice_wins(std::size_t node) const { return mover_wins[node] == (level(node) % 2 == 0); }
};

std::size_t node_for(Tree& tree, const Turn& turn) {
    for (std::size_t node = 0; tree.merged && node < tree.nodes.size(); ++node) {
        if (tree.nodes[node].board.erased() == turn.board.erased()) return node;
    }
    tree.nodes.push_back(turn);
    return tree.nodes.size() - 1;
}

/// Labelled by search alone, with no use of the count.
Tree tree_of(const Turn& start) {
    Tree tree{.nodes = {start}, .merged = start.board.count() > 3};
    for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
        const Turn turn = tree.nodes[node];
        tree.mover_wins.push_back(turn.board.is_over());
        for (std::size_t place = 0; place < turn.board.piles().size(); ++place) {
            if (turn.board.allows(games::Change{place}))
                tree.edges.push_back({node, node_for(tree, turn.after(place))});
        }
    }
    for (auto edge = tree.edges.rbegin(); edge != tree.edges.rend(); ++edge) {
        if (!tree.mover_wins[edge->to]) tree.mover_wins[edge->from] = true;
    }
    return tree;
}

std::string label_of(const games::Chalkboard& board) {
    Position left;
    for (std::size_t place = 0; place < board.piles().size(); ++place) {
        if (board.has(place)) left.push_back(board.piles()[place]);
    }
    return left.empty() ? "empty" : with_commas(left);
}

/// The winner is shown where the game is over, and at every node from level `known` on.
GraphPanel graph_of(const Tree& tree, std::size_t known) {
    GraphPanel graph{.edges = tree.edges};
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        const Turn& turn = tree.nodes[i];
        if (tree.level(i) == graph.levels.size())
            graph.levels.push_back(fmt::format("{}'s turn", turn.mover()));
        GraphNode node{.label = label_of(turn.board), .level = tree.level(i), .id = i};
        if (turn.board.is_over() || node.level >= known) {
            node.caption = tree.alice_wins(i) ? "Alice wins" : "Alice loses";
            node.role = tree.alice_wins(i) ? Role::odd : Role::even;
        }
        graph.nodes.push_back(node);
    }
    for (GraphEdge& edge : graph.edges) {
        if (tree.level(edge.from) >= known && !tree.mover_wins[edge.to])
            edge.role = graph.nodes[edge.to].role;
    }
    return graph;
}

Step whole_tree(const Tree& tree) {
    const Turn& start = tree.nodes.front();
    return captioned(
        {.narration = say("Without the formula, you would search [focus:the game tree]{}.\nEach "
                          "line of play ends at XOR 0, where the player to move has won.",
                          start.borrowed ? ". This is the one for 1, 1, 2"
                          : tree.merged  ? ", drawn here with each board once"
                                         : ": every order of erasing"),
         .panels = {graph_of(tree, tree.depth())}},
        0, say("Play ends [focus:where the XOR is 0], and the player to move has won"));
}

/// One erasure that wins, or else all of them.
std::vector<std::size_t> reasons_for(const Tree& tree, std::size_t node) {
    std::vector<std::size_t> options;
    for (const GraphEdge& edge : tree.edges) {
        if (edge.from != node) continue;
        if (!tree.mover_wins[edge.to]) return {edge.to};
        options.push_back(edge.to);
    }
    return options;
}

Step back_up(const Tree& tree, std::size_t round) {
    const std::size_t level = tree.depth() - 1 - round;
    const char* const mover = level % 2 == 0 ? "Alice" : "Bob";
    const Prose words =
        level > 0
            ? say("Work backwards. On {}'s turn, one good erasure is enough:\nthe board gets the "
                  "label that {} wants, if any arrow leads to it.",
                  mover, mover)
            : say("At the start, Alice has {} erasure that wins.\n[focus:{} wins]: the search "
                  "agrees with the formula.",
                  tree.alice_wins(0) ? "an" : "no", tree.alice_wins(0) ? "Alice" : "Bob");
    std::vector<Act> acts;
    for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
        if (tree.level(node) == level)
            std::ranges::move(labels_back_to(node, reasons_for(tree, node)),
                              std::back_inserter(acts));
    }
    return captioned({.narration = words,
                      .panels = {graph_of(tree, level)},
                      .beats = {{{graph_of(tree, level + 1)}, acts, 1.3F}}},
                     0, say("The player to move needs just [focus:one good arrow]"));
}

// The cost.

/// The product of `factor(k)` for k from 1 to n: in full if short, and else its power of ten.
template <typename Factor>
std::string product(int n, Factor factor) {
    double digits = 0;
    for (int k = 1; k <= n; ++k) digits += std::log10(factor(k));
    if (digits < 7) return std::to_string(std::llround(std::pow(10, digits)));
    return ">" + power(10, static_cast<Count>(digits));
}

Step closing(const Piles& users) {
    TablePanel costs{.headings = {"n numbers", "search: n! lines of play", "each board once: 2ⁿ",
                                  "the formula: n XORs"},
                     .note = say("The most work that each way of finding the winner can take.")};
    for (const int n : {3, 10, 20, 1000}) {
        costs.rows.push_back({{{std::to_string(n)},
                               {product(n, [](int k) { return k; })},
                               {product(n, [](int) { return 2; })},
                               {std::to_string(n), Role::focus}}});
    }
    Step step{.narration =
                  say("A search is hopeless on a long board, even if it remembers each one.\nThe "
                      "formula settled yours in [focus:{}]. Look for a pattern before you search.",
                      counted(users.size(), "XOR")),
              .panels = {costs},
              .piles = users};
    step.offer = next_offer(users, {{{0, 1}, "only erasing the 0 wins"},
                                    {{1, 2, 3}, "Alice wins with no move"},
                                    {{1, 2, 4, 8}, "the game lasts until the board is empty"}});
    return step;
}

}  // namespace

Chapter play_it_out(const Turn& start, const Piles& users) {
    const Line line = line_from(start);
    const bool fits = start.board.count() <= 4 && start.board.piles().tallest() < 100;
    const Tree tree = tree_of(fits ? start : borrow({1, 1, 2}));
    return {"play",
            "Play it out",
            {afresh(repeat("play", line.places.size(), {each("erase", erase, line)})),
             once("play/end", outcome, line), once("tree", whole_tree, tree),
             repeat("tree", tree.depth(), {each("back", back_up, tree)}),
             once("closing", closing, users)}};
}

}  // namespace nimstep::lessons::chalkboard
