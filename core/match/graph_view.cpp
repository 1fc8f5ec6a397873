// Tokens on a graph, whether it was drawn or a script made it.

#include "core/base/wording.hpp"
#include "core/lessons/shared/graph_picture.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/match/match_view.hpp"

namespace nimstep::match {

using namespace games;
using namespace lessons;
using namespace trace;

namespace {

class GraphView final : public MatchView {
public:
    explicit GraphView(const GraphGame& game) : game_(game) {}

    Words words() const override {
        return {.title = "Play on a graph",
                .goal = game_.rule().misere ? "Whoever makes the last move loses."
                                            : "Whoever cannot move loses.",
                .the_end = "No token can move.",
                .how_to_move = game_.is_scripted() ? "Click a node, or type the next position"
                                                   : "Click where to go, or type: from, to",
                .rule = game_.tokens().size() > 1 ? "A move takes one token along one arrow. If "
                                                    "two could go, click the token first."
                                                  : "A move takes the token along one arrow.",
                .aid = game_.rule().misere ? "labels" : "values"};
    }

    MoveWording wording(const Move& move) const override {
        const std::string goal = node_name(game_, game_.goal_of(move));
        const std::string what =
            game_.is_scripted() ? "to " + goal
                                : fmt::format("from {} to {}", game_.piles()[move.only().index],
                                              move.only().leaves);
        return {"went " + what, "Going " + what, "Go " + what};
    }

    Prose hint(const Move& move, int stage) const override {
        const bool is_alone = game_.tokens().size() == 1;
        if (is_alone) return say("Look for an arrow to a node that is [even:lost].");
        if (stage == 1) {
            return say("Play Nim on the tokens' values. Their largest odd column is [odd:{}].",
                       columns_phrase(weight(top_bit(game_.values().nim_sum()))));
        }
        return say("Move the token on [focus:{}] to a node of value {}.",
                   node_name(game_, start_of(move)), game_.value(game_.goal_of(move)));
    }

    std::vector<Panel> panels(const Aids& aids) const override {
        if (game_.tokens().empty()) return {picture({}, aids.columns)};
        const std::size_t token = aids.hinted ? aids.hinted->only().index : aids.around();
        Nodes wanted{game_.tokens()[token]};
        if (aids.hinted && aids.whole_hint) wanted.push_back(game_.goal_of(*aids.hinted));
        GraphPanel panel = picture(std::move(wanted), aids.columns);
        if (aids.hinted) panel.current = game_.tokens()[token];
        if (const auto& move = aids.proposed())
            light_arrow(panel, start_of(*move), game_.goal_of(*move), Role::focus);
        if (!fills_the_stage(aids)) return {panel};
        return {panel, token_columns(game_, token)};
    }

    bool fills_the_stage(const Aids& aids) const override {
        return aids.columns && game_.tokens().size() > 1;
    }

    void play(Storyboard& board, const Move& move,
              const std::vector<Panel>& /*after*/) const override {
        auto& panel = board.panel<GraphPanel>();
        if (!panel.shows(game_.goal_of(move)))
            panel = picture({start_of(move), game_.goal_of(move)},
                            panel.nodes.front().role != Role::plain);
        move_token(board, game_, move);
    }

    Move read_move(std::span<const Count> numbers) const override {
        if (game_.is_scripted()) {
            const std::optional<Node> goal = game_.graph().find(numbers);
            if (goal && game_.allows(game_.move_to(0, *goal))) return game_.move_to(0, *goal);
            throw BadInput("Your rule has no move to that position");
        }
        if (numbers.empty() || numbers.size() > 2)
            throw BadInput("Type the token's node, and then where it goes");
        const std::optional<Node> goal = game_.node_numbered(numbers.back());
        const std::vector<Move> moves =
            goal ? moves_to(*goal, numbers.first(numbers.size() - 1)) : std::vector<Move>();
        if (moves.size() == 1) return moves.front();
        if (!moves.empty())
            throw BadInput("Several tokens can go there; type the node of one first");
        throw BadInput("No arrow takes {} token to node {}", numbers.size() == 1 ? "a" : "such a",
                       numbers.back());
    }

    /// A click on a token chooses it, unless another has been chosen that can go there.
    Clicked click(const Part& part, std::span<const Count> so_far) const override {
        const auto node = part.square ? game_.node_numbered(part.square->column) : std::nullopt;
        if (!node) return {};
        const bool has_chosen = so_far.size() == 1 && !game_.is_scripted();
        if (const auto chosen = moves_to(*node, so_far); has_chosen && !chosen.empty())
            return chosen.front();
        if (!game_.is_scripted() && std::ranges::count(game_.tokens(), *node) > 0 &&
            !game_.graph().options(*node).empty())
            return HalfMove{{part.square->column}};
        const std::vector<Move> moves = moves_to(*node, {});
        return moves.size() == 1 ? Clicked(moves.front()) : Clicked();
    }

    std::string touch_tip(Square square) const override {
        if (game_.is_scripted()) return "Start from here";
        const auto node = game_.node_numbered(square.column);
        const bool takes_one =
            node && !game_.rule().misere && std::ranges::count(game_.tokens(), *node) > 0;
        return fmt::format("{}. Drag from it to draw an arrow",
                           takes_one ? "Take a token off" : "Put a token here");
    }

    Prose grounds(const Solution& solution) const override {
        if (game_.rule().misere) return last_move_grounds(solution);
        if (game_.tokens().size() != 1)
            return {{"The tokens' Grundy values XOR to "}, nim_sum_span(solution)};
        return {
            {fmt::format("The Grundy value of {} is ", node_name(game_, game_.tokens().front()))},
            nim_sum_span(solution)};
    }

    Prose advice(const Move& move) const override {
        if (game_.is_scripted())
            return say("[focus:Move to {}].", label_text(game_.left_by(move.only())));
        return say("[focus:Move a token from {} to {}].", node_name(game_, start_of(move)),
                   node_name(game_, game_.goal_of(move)));
    }

private:
    Node start_of(const Move& move) const { return game_.tokens()[move.only().index]; }

    GraphPanel picture(Nodes wanted, bool with_values) const {
        const Nodes nodes = part_around(game_, std::move(wanted));
        GraphPanel panel = graph_of(game_, nodes);
        for (const Node node : nodes) {
            if (with_values) show_value(panel, game_, node);
        }
        for (GraphEdge& edge : panel.edges) {
            if (node_in(panel, static_cast<Node>(edge.from)).tokens > 0) edge.role = Role::plain;
        }
        panel.note = whole_graph(game_) ? say("{}", words().goal)
                                        : say("Part of the graph. Any move can be typed.");
        return panel;
    }

    /// One for each node whose token can go there, or for the node that `from` names.
    std::vector<Move> moves_to(Node goal, std::span<const Count> from) const {
        std::vector<Move> moves;
        for (std::size_t token = 0; token < game_.tokens().size() && moves.size() < 2; ++token) {
            const Node node = game_.tokens()[token];
            const bool is_new = moves.empty() || start_of(moves.front()) != node;
            if (is_new && (from.empty() || from.front() == game_.number_of(node)) &&
                game_.graph().has_arrow(node, goal))
                moves.push_back(game_.move_to(token, goal));
        }
        return moves;
    }

    const GraphGame& game_;
};

}  // namespace

std::unique_ptr<const MatchView> graph_view(const Game& game) {
    return std::make_unique<GraphView>(dynamic_cast<const GraphGame&>(game));
}

}  // namespace nimstep::match
