// Every impartial game is tokens on a graph: label its nodes, and XOR the tokens' values.

#include "core/base/wording.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/graph/stage.hpp"
#include "core/lessons/shared/phrases.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/keys.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::lessons {

using namespace games;
using namespace trace;

namespace embedded {
extern const std::string_view graph_py, graph_cpp, graph_js;
}

namespace graph {

Labelled::Labelled(GraphGame tokens)
    : game(std::move(tokens)), is_whole(whole_graph(game).has_value()), order(last_part(game)) {
    std::ranges::stable_sort(order, {}, [&](Node node) { return game.graph().depth(node); });
}

GraphPanel Labelled::picture(Prose note) const {
    GraphPanel panel = graph_of(game, order);
    panel.note = std::move(note);
    if (!is_whole) panel.note.insert(panel.note.begin(), {"Near the end. ", Role::dimmed});
    return panel;
}

GraphPanel Labelled::solved(Nodes wanted, Prose note) const {
    const Nodes nodes = part_around(game, std::move(wanted));
    GraphPanel panel = graph_of(game, nodes);
    for (const Node node : nodes) show_value(panel, game, node);
    panel.note = std::move(note);
    if (!is_whole) panel.note.insert(panel.note.begin(), {"Part of the graph. ", Role::dimmed});
    return panel;
}

Step Labelled::step(Prose narration, std::vector<Panel> panels) const {
    return {.narration = std::move(narration), .panels = std::move(panels), .piles = game.piles()};
}

CodePanel code_panel(std::vector<Variable> variables) {
    static const auto listings =
        listings_of(embedded::graph_py, embedded::graph_cpp, embedded::graph_js);
    return {.listings = listings, .variables = std::move(variables)};
}

namespace {

/// The nodes of the winning move, and then those of the first tokens.
Nodes in_play(const GraphGame& game) {
    constexpr std::size_t most_tokens = 4;
    Nodes nodes;
    if (const auto move = game.solve().move)
        nodes = {game.tokens()[move->only().index], game.goal_of(*move)};
    std::ranges::copy(game.tokens().first(std::min(game.tokens().size(), most_tokens)),
                      std::back_inserter(nodes));
    return nodes;
}

GraphPanel unsolved(const Labelled& graph, Prose note) {
    GraphPanel panel = graph.solved(in_play(graph.game), std::move(note));
    for (GraphNode& node : panel.nodes) {
        node.caption.clear();
        node.role = Role::plain;
    }
    return panel;
}

Step opening(const SharedLabelled& graph) {
    const char* const ending =
        graph->is_misere() ? "Whoever makes the last move loses." : "Whoever cannot move loses.";
    constexpr std::size_t longest = 110;
    const std::string words = in_words(graph->game.rule());
    const Prose note = graph->game.is_scripted() && words.size() <= longest
                           ? Prose{{"A player may "}, {words, Role::focus}}
                           : say("One token goes [focus:along one arrow]");
    return graph->step(
        say("{}\n{} [focus:Who wins?]",
            graph->game.is_scripted()
                ? "Each node is a position of your game. The token is where play stands."
                : "A node is a position. A move takes one token along one arrow.",
            ending),
        {unsolved(*graph, note)});
}

/// The first token that can, along an arrow that is in view.
std::optional<Move> sample_move(const Labelled& graph) {
    const GraphPanel panel = unsolved(graph, {});
    for (const GraphEdge& edge : panel.edges) {
        const auto token = std::ranges::find(graph.game.tokens(), edge.from);
        if (token != graph.game.tokens().end())
            return graph.game.move_to(static_cast<std::size_t>(token - graph.game.tokens().begin()),
                                      static_cast<Node>(edge.to));
    }
    return std::nullopt;
}

Step try_a_move(const SharedLabelled& graph) {
    const Move move = sample_move(*graph).value();
    Storyboard board(opening(graph).panels);
    move_token(board, graph->game, move);
    return {.narration = say("For example, to {}. [focus:Any game] can be drawn like this,\nif "
                             "both players have the same moves, and it must end.",
                             graph->name(graph->game.goal_of(move))),
            .panels = board.panels(),
            .beats = std::move(board).beats()};
}

// The tokens.

bool is_a_sum(const Labelled& graph) { return graph.game.tokens().size() != 1; }

/// With several tokens, their values in binary stand beside the graph.
std::vector<Panel> with_columns(const Labelled& graph, Prose note,
                                std::optional<std::size_t> lit = {}) {
    std::vector<Panel> panels{graph.solved(in_play(graph.game), std::move(note))};
    if (!is_a_sum(graph)) return panels;
    BitsPanel columns = token_columns(graph.game, lit);
    columns.note = say("The tokens' values");
    panels.emplace_back(std::move(columns));
    return panels;
}

Step read_the_tokens(const SharedLabelled& graph) {
    const std::vector<Panel> panels =
        with_columns(*graph, say("Each token plays like [focus:a Nim pile of its value]"));
    Storyboard board(panels);
    auto& table = board.panel<BitsPanel>();
    std::vector<Act> acts;
    for (std::size_t token = 0; token < std::min(graph->game.tokens().size(), table.rows.size());
         ++token) {
        const Node node = graph->game.tokens()[token];
        BitRow& row = table.rows[token];
        if (row.key != pile_key(token) || !board.panel<GraphPanel>().shows(node)) continue;
        row.unknown = ~Count{0};
        acts.push_back(act::copy(keys::node_caption(node), keys::row_label(row.key))
                           .changing({keys::row(row.key)}));
    }
    table.total->unknown = ~Count{0};
    board.play(std::move(acts), 1.5F);
    table.rows = std::get<BitsPanel>(panels.back()).rows;
    board.play();
    Step step = graph->step(
        say("Tokens never get in each other's way, so they are games side by side.\nEach plays "
            "like a Nim pile of its node's value: [focus:XOR the values]."),
        panels);
    step.beats = std::move(board).beats();
    return step;
}

Prose verdict_words(const Labelled& graph, bool won) {
    const char* const outcome =
        won ? "[odd:the first player wins]" : "[even:the first player loses]";
    if (is_a_sum(graph))
        return say("The values XOR to {}.\nSo {}, if both play well.",
                   graph.game.values().nim_sum(), outcome);
    const Node node = graph.game.tokens().front();
    const std::string found = graph.is_misere()
                                  ? (won ? "is won" : "is lost")
                                  : fmt::format("has the value {}", graph.game.value(node));
    return say("The token is on {}, which {}.\nSo {}, if both play well.", graph.name(node), found,
               outcome);
}

Step verdict(const SharedLabelled& graph) {
    const bool won = graph->game.solve().first_player_wins;
    Storyboard board(with_columns(
        *graph, won ? say("[odd:The first player wins]") : say("[even:The first player loses]")));
    if (is_a_sum(*graph)) {
        point_at_total(board);
    } else {
        board.play({act::point(keys::node(graph->game.tokens().front()))}, 1.6F);
    }
    Step step = graph->step(verdict_words(*graph, won), board.panels());
    step.beats = std::move(board).beats();
    step.question =
        either(say("So [focus:who wins], if both play well?"), "The first player",
               "The second player", won,
               is_a_sum(*graph) ? "The first player loses exactly when the values XOR to 0."
                                : "Look at the node that the token is on.")
            .over(with_columns(*graph, say("Who wins?")));
    return step;
}

Step aim(const SharedLabelled& graph) {
    const Move move = graph->game.solve().move.value();
    const std::size_t token = move.only().index;
    const Node from = graph->game.tokens()[token];
    const Count target = graph->game.value(graph->game.goal_of(move));
    Storyboard board(with_columns(*graph, say("Which value would make the nim-sum 0?"), token));
    board.panel<GraphPanel>().current = from;
    const std::vector<Panel> asked = board.panels();
    lift_row(board, pile_key(token));
    raise_ones(board);
    board.play({act::point(keys::row_label("target")),
                act::point(keys::node_caption(graph->game.goal_of(move)))},
               1.4F);
    light_arrow(board.panel<GraphPanel>(), from, graph->game.goal_of(move), Role::focus);
    Step step = graph->step(
        say("As in Nim, the token on {} needs the value [focus:{} ^ {} = {}].\nA node reaches "
            "every value below its own, so some arrow gets there.",
            graph->name(from), graph->game.value(from), graph->game.values().nim_sum(), target),
        board.panels());
    step.beats = std::move(board).beats();
    step.question =
        target_question(say("What value does the [focus:framed token] need, for a nim-sum of 0?"),
                        graph->game.value(from), graph->game.values().nim_sum(), 0)
            .over(asked);
    return step;
}

Step make_the_move(const SharedLabelled& graph) {
    const Move move = graph->game.solve().move.value();
    Storyboard board(with_columns(*graph, say("[focus:The winning move]"), move.only().index));
    move_token(board, graph->game, move);
    return {
        .narration = say("So move to [focus:{}].\n{}", graph->name(graph->game.goal_of(move)),
                         is_a_sum(*graph) ? "The opponent is left with a [even:nim-sum of 0]."
                                          : "The opponent is left on a node that is [even:lost]."),
        .panels = board.panels(),
        .piles = graph->game.after(move)->piles(),
        .beats = std::move(board).beats()};
}

Step closing(const SharedLabelled& graph) {
    const bool won = graph->game.solve().first_player_wins;
    Step step = graph->step(
        say("That is the whole method, for [focus:every impartial game]: label the nodes "
            "backwards.\nNim, and all its relatives, are graphs whose labels have a pattern."),
        {graph->solved(in_play(graph->game), won ? say("[odd:The first player wins]")
                                                 : say("[even:The first player loses]"))});
    if (!graph->is_misere()) {
        CodePanel code = code_panel({});
        code.result = won ? say("returned [odd:true]") : say("returned [even:false]");
        step.panels.insert(step.panels.begin(), code);
    }
    step.offer =
        next_offer(graph->game.piles(),
                   {{{3, 2}, "two piles of Nim, as a graph", {"graph:3-2,3-1,3-0,2-1,2-0,1-0"}},
                    {{6},
                     "take 1 or 2, and the last move loses",
                     {"misere:graph:6-5,6-4,5-4,5-3,4-3,4-2,3-2,3-1,2-1,2-0,1-0"}}});
    return step;
}

}  // namespace
}  // namespace graph

Trace graph_lesson(const GraphGame& game) {
    using namespace graph;
    const auto labelled = std::make_shared<const Labelled>(game);
    const bool can_win = game.solve().move.has_value();
    const bool sums = is_a_sum(*labelled);
    return {
        game.rule().misere ? "A game on a graph, where the last move loses"
                           : "Every game is a graph",
        {{"game",
          "The game",
          {once("opening", opening, labelled),
           only_if(sample_move(*labelled).has_value(), once("try/move", try_a_move, labelled))}},
         label_won_or_lost(labelled),
         label_by_mex(labelled),
         {"tokens",
          sums ? "The tokens" : "The token",
          {only_if(sums, afresh(once("tokens", read_the_tokens, labelled))),
           afresh(once("verdict", verdict, labelled), !sums && !labelled->is_whole),
           only_if(can_win && sums, once("move/target", aim, labelled)),
           only_if(can_win, once("move/make", make_the_move, labelled)),
           afresh(once("closing", closing, labelled, game.rule().misere ? "" : "return"))}}}};
}

}  // namespace nimstep::lessons
