#include "core/lessons/shared/graph_picture.hpp"

#include <fmt/ranges.h>

#include <map>
#include <numeric>

#include "core/base/unicode.hpp"
#include "core/lessons/shared/lanes.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/lessons/shared/xor_motion.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::lessons {

using namespace games;
using namespace trace;

namespace {

constexpr std::size_t most_nodes = GraphPanel::most_levels(1) * GraphPanel::most_in_a_level;
constexpr std::size_t most_arrows_drawn = 60;

/// A number is left whole, since the stage shortens those.
std::string label_of(const Graph& graph, Node node) {
    constexpr std::size_t longest = 16;
    const std::span<const Count> numbers = graph.label(node);
    if (numbers.empty()) return "empty";
    const std::string text = fmt::format("{}", fmt::join(numbers, ","));
    return numbers.size() == 1 || text.size() <= longest ? text : text.substr(0, longest - 1) + "…";
}

/// From the end of play to its start. Nodes of one depth have no arrow between them, so those
/// that are too many for one level go into several.
std::vector<Nodes> levels_of(const Graph& graph, const Nodes& nodes) {
    std::map<std::size_t, Nodes> by_depth;
    for (const Node node : nodes) by_depth[graph.depth(node)].push_back(node);
    std::vector<Nodes> levels;
    for (auto& [depth, equals] : by_depth) {
        std::ranges::sort(equals);
        for (std::size_t i = 0; i < equals.size(); ++i) {
            if (i % GraphPanel::most_in_a_level == 0) levels.emplace_back();
            levels.back().push_back(equals[i]);
        }
    }
    return levels;
}

bool fit_together(const Graph& graph, const Nodes& nodes) {
    constexpr std::size_t longest_number = 10;
    std::size_t letters = 1;
    std::size_t arrows = 0;
    for (const Node node : nodes) {
        const std::size_t length = code_points(label_of(graph, node)).size();
        letters = std::max(
            letters, graph.label(node).size() == 1 ? std::min(length, longest_number) : length);
        for (const Node other : nodes) arrows += graph.has_arrow(node, other) ? 1 : 0;
    }
    return arrows <= most_arrows_drawn &&
           levels_of(graph, nodes).size() <= GraphPanel::most_levels(letters);
}

/// One more than would fit. Under a script, the graph may have been explored from further back.
Nodes first_nodes(const GraphGame& game) {
    Nodes starts(game.tokens().begin(), game.tokens().end());
    for (Node node = 0; !game.is_scripted() && node <= most_nodes && node < game.graph().size();
         ++node)
        starts.push_back(node);
    return game.graph().ends_first(starts, most_nodes + 1);
}

/// Each node goes level with the middle of its options, so that few arrows cross.
void untangle(const Graph& graph, std::vector<Nodes>& levels) {
    std::map<Node, float> heights;
    const auto pull_on = [&](Node node) {
        float sum = 0;
        float count = 0;
        for (const auto& [option, height] : heights) {
            if (!graph.has_arrow(node, option)) continue;
            sum += height;
            ++count;
        }
        return count == 0 ? 0.5F : sum / count;
    };
    for (Nodes& level : levels) {
        std::ranges::stable_sort(level, {}, pull_on);
        for (std::size_t i = 0; i < level.size(); ++i)
            heights[level[i]] = (static_cast<float>(i) + 0.5F) / static_cast<float>(level.size());
    }
}

}  // namespace

std::optional<Nodes> whole_graph(const GraphGame& game) {
    Nodes nodes = first_nodes(game);
    return fit_together(game.graph(), nodes) ? std::optional(std::move(nodes)) : std::nullopt;
}

Nodes part_around(const GraphGame& game, Nodes wanted) {
    constexpr std::size_t most_tried = 4 * most_nodes;
    if (std::optional<Nodes> whole = whole_graph(game)) return std::move(*whole);
    if (wanted.empty()) return last_part(game);
    Nodes part;
    for (std::size_t i = 0; i < std::min(wanted.size(), most_tried); ++i) {
        if (std::ranges::count(part, wanted[i]) > 0) continue;
        part.push_back(wanted[i]);
        if (!fit_together(game.graph(), part)) {
            part.pop_back();
            continue;
        }
        const std::span<const Node> options = game.graph().options(wanted[i]);
        std::copy_n(options.begin(), std::min(options.size(), most_nodes),
                    std::back_inserter(wanted));
    }
    return part;
}

Nodes last_part(const GraphGame& game) {
    Nodes nodes = first_nodes(game);
    while (!fit_together(game.graph(), nodes)) nodes.pop_back();
    return nodes;
}

GraphPanel graph_of(const GraphGame& game, const Nodes& nodes) {
    const Graph& graph = game.graph();
    std::vector<Nodes> levels = levels_of(graph, nodes);
    untangle(graph, levels);
    GraphPanel panel{.levels = std::vector<std::string>(levels.size())};
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (const Node node : levels[levels.size() - 1 - level]) {
            panel.nodes.push_back(
                {.label = label_of(graph, node),
                 .level = level,
                 .id = node,
                 .tokens = static_cast<std::size_t>(std::ranges::count(game.tokens(), node)),
                 .number = game.number_of(node)});
            for (const Node other : nodes) {
                if (graph.has_arrow(node, other)) panel.edges.push_back({node, other});
            }
        }
    }
    return panel;
}

GraphNode& node_in(GraphPanel& panel, Node node) { return panel.nodes.at(panel.place_of(node)); }

void show_outcome(GraphPanel& panel, const GraphGame& game, Node node) {
    node_in(panel, node).caption = game.value(node) == 0 ? "lost" : "won";
    node_in(panel, node).role = balance(game.value(node));
}

void show_value(GraphPanel& panel, const GraphGame& game, Node node) {
    if (game.rule().misere) return show_outcome(panel, game, node);
    node_in(panel, node).caption = std::to_string(game.value(node));
    node_in(panel, node).role = game.value(node) == 0 ? Role::even : Role::value;
}

void light_arrow(GraphPanel& panel, Node from, Node to, Role role) {
    for (GraphEdge& edge : panel.edges) {
        if (edge.from == from && edge.to == to) edge.role = role;
    }
}

BitsPanel token_columns(const GraphGame& game, std::optional<std::size_t> lit) {
    BitsPanel panel = value_columns(game.values(), lit);
    panel.width = std::max(panel.width, 2);
    for (BitRow& row : panel.rows) {
        if (row.name.starts_with("pile")) row.name.replace(0, 4, "token");
    }
    return panel;
}

void move_token(Storyboard& board, const GraphGame& game, const Move& move) {
    const std::size_t token = move.only().index;
    const Node from = game.tokens()[token];
    const Node to = game.goal_of(move);
    auto& panel = board.panel<GraphPanel>();
    light_arrow(panel, from, to, Role::focus);
    if (board.has<BitsPanel>()) {
        auto& table = board.panel<BitsPanel>();
        table.width = std::max(table.width, top_bit(game.value(to)) + 1);
    }
    const auto top_of = [&](Node node, std::size_t count) {
        return keys::token(node, std::min(count, GraphPanel::most_tokens) - 1);
    };
    board.play({act::copy(top_of(from, node_in(panel, from).tokens),
                          top_of(to, node_in(panel, to).tokens + 1))
                    .along({keys::edge(from, to)})},
               1.2F);
    --node_in(panel, from).tokens;
    ++node_in(panel, to).tokens;
    if (board.has<BitsPanel>()) flip_row(board, pile_key(token), game.value(to), 0.8F);
    board.play({}, 0.5F);
}

std::string node_name(const GraphGame& game, Node node) {
    constexpr std::size_t longest = 24;
    const std::string name = label_text(game.graph().label(node));
    if (!game.is_scripted()) return "node " + name;
    return name.size() <= longest ? name : name.substr(0, name.rfind(' ', longest) + 1) + "…)";
}

}  // namespace nimstep::lessons
