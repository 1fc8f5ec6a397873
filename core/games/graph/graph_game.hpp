#pragma once

#include "core/games/game.hpp"
#include "core/games/graph/graph.hpp"

namespace nimstep::games {

/// Tokens on a graph. A move takes one along an arrow: its change is the token, and the number of
/// its new node. Under a script there is one token, the piles are the position that it stands on,
/// and a change has the node's place in the graph.
class GraphGame final : public Game {
public:
    /// The rule has its graph. Throws BadInput for a token that is on no node of it.
    GraphGame(Piles piles, Rule rule);

    const Graph& graph() const { return *rule_.graph; }
    const Rule& rule() const { return rule_; }
    bool is_scripted() const { return rule_.script != nullptr; }
    std::span<const Node> tokens() const { return tokens_; }

    /// Where the last move loses, only 1 for won and 0 for lost.
    Count value(Node node) const;
    Piles values() const;

    /// What a move, or a click, calls the node.
    Count number_of(Node node) const { return is_scripted() ? node : graph().label(node).front(); }
    std::optional<Node> node_numbered(Count number) const;
    Move move_to(std::size_t token, Node node) const { return Change{token, number_of(node)}; }
    Node goal_of(const Move& move) const { return node_numbered(move.only().leaves).value(); }

    std::vector<Rule> rules() const override { return {rule_}; }
    Solution solve() const override;
    std::optional<std::vector<Move>> winning_moves() const override;
    bool is_over() const override;
    bool allows(const Move& move) const override;
    SharedGame after(const Move& move) const override;
    Position left_by(const Change& change) const override;
    std::optional<Move> move_named(std::span<const Count> numbers) const override;
    std::vector<Move> gentle_moves(std::size_t place) const override;
    Ease ease() const override;
    SharedGame with_piles(Piles other) const override;
    bool takes_links() const override { return !is_scripted(); }
    SharedGame edited(const Edit& edit) const override;

private:
    SharedGame touched(Count number) const;
    SharedGame linked(const edit::Link& link) const;
    SharedGame without(Count number) const;
    std::vector<Arrow> arrows_to_draw_on() const;
    SharedGame redrawn(std::span<const Arrow> arrows, Piles tokens) const;

    Rule rule_;
    std::vector<Node> tokens_;
};

/// Under a script, it explores every position that can follow.
GraphGame graph_game(Piles piles, Rule rule, const Progress& progress = {});

}  // namespace nimstep::games
