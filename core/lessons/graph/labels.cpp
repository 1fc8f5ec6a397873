// The nodes are labelled from the ends backwards: won or lost, and then by the mex.

#include <set>

#include "core/base/wording.hpp"
#include "core/lessons/graph/stage.hpp"
#include "core/lessons/shared/reasoning_motion.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons::graph {

using namespace games;
using namespace trace;

namespace {

constexpr std::size_t outcomes_told = 5;
constexpr std::size_t values_told = 10;

void take_in_hand(GraphPanel& panel, const Labelled& graph, Node node) {
    panel.current = node;
    for (const Node option : graph.game.graph().options(node))
        light_arrow(panel, node, option, Role::focus);
}

// Won or lost.

Prose outcome_rule(const Labelled& graph) {
    return say("An end is {}. A node is [odd:won] if some arrow leads to [even:lost].",
               graph.is_misere() ? "[odd:won]" : "[even:lost]");
}

GraphPanel outcomes_up_to(const Labelled& graph, std::size_t known) {
    GraphPanel panel = graph.picture(outcome_rule(graph));
    for (std::size_t i = 0; i < known; ++i) show_outcome(panel, graph.game, graph.order[i]);
    return panel;
}

/// One lost option is enough to win, and it takes all of them to lose.
std::vector<std::size_t> reasons_for(const Labelled& graph, Node node) {
    std::vector<std::size_t> reasons;
    for (const Node option : graph.game.graph().options(node)) {
        if (graph.game.value(option) == 0) return {option};
        reasons.push_back(option);
    }
    return reasons;
}

Beat labelling(const Labelled& graph, std::size_t round, float stretch) {
    const Node node = graph.order[round];
    GraphPanel panel = outcomes_up_to(graph, round);
    take_in_hand(panel, graph, node);
    std::vector<Act> acts = labels_back_to(node, reasons_for(graph, node));
    if (acts.empty()) acts.push_back(act::flip(keys::node_caption(node)));
    return {{panel}, std::move(acts), stretch};
}

Prose why_outcome(const Labelled& graph, std::size_t round) {
    const Node node = graph.order[round];
    const std::vector<std::size_t> reasons = reasons_for(graph, node);
    if (reasons.empty()) {
        return say("{} no arrow leaves {}.\n{}", round == 0 ? "Start where play ends:" : "Again,",
                   graph.name(node),
                   graph.is_misere() ? "The opponent made the last move, so it is [odd:won]."
                                     : "A player who is to move there has [even:lost].");
    }
    if (graph.game.value(node) == 0)
        return say(
            "Every arrow from {} hands the opponent a node that is won.\nSo it is [even:lost].",
            graph.name(node));
    return say(
        "From {}, an arrow leads to {}, which is lost for the opponent.\nOne is enough: it is "
        "[odd:won].",
        graph.name(node), graph.name(static_cast<Node>(reasons.front())));
}

Step label_outcome(const SharedLabelled& graph, std::size_t round) {
    const Node node = graph->order[round];
    GraphPanel panel = outcomes_up_to(*graph, round + 1);
    take_in_hand(panel, *graph, node);
    Step step = graph->step(why_outcome(*graph, round), {panel});
    step.beats = {labelling(*graph, round, 1.1F)};
    if (round < 2) return step;
    const bool won = graph->game.value(node) != 0;
    step.question =
        either(say("Is [focus:{}] won or lost for the player to move?", graph->name(node)), "Won",
               "Lost", won, "It is lost only if every move from it hands the opponent a win.")
            .over(step.beats.front().panels);
    return step;
}

/// The nodes after the first few get their labels a level at a time.
template <typename Picture>
std::vector<Beat> the_rest_in_waves(const Labelled& graph, std::size_t first, Picture up_to) {
    const Graph& arrows = graph.game.graph();
    std::vector<Beat> beats;
    for (std::size_t known = first; known < graph.order.size();) {
        Beat& wave = beats.emplace_back(Beat{up_to(known)});
        const std::size_t depth = arrows.depth(graph.order[known]);
        for (; known < graph.order.size() && arrows.depth(graph.order[known]) == depth; ++known)
            wave.acts.push_back(act::flip(keys::node_caption(graph.order[known])));
    }
    return beats;
}

Step label_other_outcomes(const SharedLabelled& graph) {
    const auto up_to = [&](std::size_t known) {
        return std::vector<Panel>{outcomes_up_to(*graph, known)};
    };
    Step step = graph->step(
        say("And so on, backwards from the ends{}.\n{}",
            graph->is_whole ? "" : ", through the whole graph",
            graph->is_misere()
                ? "Each arrow is looked at once."
                : "That settles one token. For several, each node needs [focus:a number]."),
        up_to(graph->order.size()));
    step.beats = the_rest_in_waves(*graph, outcomes_told, up_to);
    return step;
}

// By the mex.

GraphPanel values_up_to(const Labelled& graph, std::size_t known) {
    GraphPanel panel =
        graph.picture(say("A node's [value:value] is the smallest that no arrow from it reaches"));
    panel.mex.emplace();
    for (std::size_t i = 0; i < graph.order.size(); ++i) {
        panel.mex->tiles = std::max(panel.mex->tiles, graph.game.value(graph.order[i]) + 2);
        if (i < known) show_value(panel, graph.game, graph.order[i]);
    }
    return panel;
}

Step start_values(const SharedLabelled& graph) {
    return graph->step(
        say("That number is the node's [focus:Grundy value]: the smallest that no move "
            "reaches.\nWork backwards again, so that a node comes after all its options."),
        {code_panel({{"v"}, {"G[v]"}}), values_up_to(*graph, 0)});
}

Question gap_question(const Labelled& graph, Node node, const std::vector<Count>& seen) {
    Question question{.ask = say("What is the value of [focus:{}]?", graph.name(node)),
                      .accepted = {graph.game.value(node)},
                      .otherwise = "That is missing, but so is a smaller one. Count up from 0."};
    for (const Count value : seen)
        question.mistakes.push_back(
            {value,
             fmt::format("An arrow reaches {}. The mex is a value that none reaches.", value)});
    return question;
}

Step take_the_mex(const SharedLabelled& graph, std::size_t round) {
    const Node node = graph->order[round];
    const Count gap = graph->game.value(node);
    const auto number =
        graph->game.is_scripted() ? std::nullopt : std::optional(graph->game.number_of(node));
    Storyboard board(
        {code_panel({{"v", number, Role::focus}, {"G[v]"}}), values_up_to(*graph, round)});
    auto& panel = board.panel<GraphPanel>();
    take_in_hand(panel, *graph, node);
    const std::vector<Panel> asked = board.panels();
    std::set<Count> seen;
    std::vector<Act> acts;
    for (const Node option : graph->game.graph().options(node)) {
        const Count value = graph->game.value(option);
        seen.insert(value);
        acts.push_back(act::copy(keys::node_caption(option), keys::tile_value(value))
                           .changing({keys::tile(value)}));
    }
    if (!acts.empty()) board.play(std::move(acts), 1.3F);
    panel.mex->seen.assign(seen.begin(), seen.end());
    find_the_gap(board, *panel.mex, gap);
    board.play({act::copy(keys::tile_value(gap), keys::node_caption(node)),
                act::copy(keys::tile_value(gap), keys::variable("G[v]"))});
    show_value(panel, graph->game, node);
    board.panel<CodePanel>().variables.back() = {"G[v]", gap, Role::value};

    const std::string reached = seen.empty()
                                    ? "nothing"
                                    : "the value" + std::string(seen.size() == 1 ? " " : "s ") +
                                          listed(in_digits(panel.mex->seen));
    Step step = graph->step(
        say("From {}, the arrows reach {}.\nThe first value that is missing is [focus:{}].",
            graph->name(node), reached, gap),
        board.panels());
    if (round >= 2 && !seen.empty())
        step.question = gap_question(*graph, node, panel.mex->seen).over(asked);
    step.beats = std::move(board).beats();
    return step;
}

Step label_other_values(const SharedLabelled& graph) {
    const auto up_to = [&](std::size_t known) {
        GraphPanel panel = values_up_to(*graph, known);
        panel.mex.reset();
        panel.note = say("[even:Value 0 is lost], and any other is won");
        return std::vector<Panel>{panel};
    };
    Step step = graph->step(
        say("{} The [even:0s] are exactly the lost nodes.\nEach arrow was looked at once, so a "
            "million of them are quickly done.",
            graph->is_whole && graph->order.size() <= values_told ? "That is every node."
                                                                  : "And so on, for every node."),
        up_to(graph->order.size()));
    step.beats = the_rest_in_waves(*graph, values_told, up_to);
    std::vector<Act> zeros;
    for (const Node node : graph->order) {
        if (graph->game.value(node) == 0) zeros.push_back(act::point(keys::node_caption(node)));
    }
    step.beats.push_back({step.panels, zeros, 1.5F});
    return step;
}

}  // namespace

Chapter label_won_or_lost(const SharedLabelled& graph) {
    return {"outcomes",
            "Won or lost",
            {afresh(repeat("outcomes", std::min(graph->order.size(), outcomes_told),
                           {each("label", label_outcome, graph)})),
             once("outcomes/rest", label_other_outcomes, graph)}};
}

Chapter label_by_mex(const SharedLabelled& graph) {
    if (graph->is_misere()) return {};
    return {"values",
            "A value for each node",
            {afresh(once("values/start", start_values, graph, "start")),
             repeat("values", std::min(graph->order.size(), values_told),
                    {each("mex", take_the_mex, graph, "mex")}),
             afresh(once("values/rest", label_other_values, graph))}};
}

}  // namespace nimstep::lessons::graph
