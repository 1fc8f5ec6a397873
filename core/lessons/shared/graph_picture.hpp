// The pictures and words for tokens on a graph, which its lesson and its matches share.
#pragma once

#include "core/games/graph/graph_game.hpp"
#include "core/trace/beat.hpp"

namespace nimstep::lessons {

using Nodes = std::vector<games::Node>;

/// All the nodes of the game, each after its options; none if they do not fit on the stage.
std::optional<Nodes> whole_graph(const games::GraphGame& game);

/// The whole graph, or else as much as fits of what lies round these nodes, which come first.
Nodes part_around(const games::GraphGame& game, Nodes wanted);

/// As much as fits of the graph's far end, with every option of every node in it.
Nodes last_part(const games::GraphGame& game);

/// Those nodes, their tokens, and the arrows between them, with nothing known yet.
trace::GraphPanel graph_of(const games::GraphGame& game, const Nodes& nodes);

trace::GraphNode& node_in(trace::GraphPanel& panel, games::Node node);

void show_outcome(trace::GraphPanel& panel, const games::GraphGame& game, games::Node node);
/// Where the last move loses, there is only the outcome.
void show_value(trace::GraphPanel& panel, const games::GraphGame& game, games::Node node);

/// Gives that arrow the role, if it is shown.
void light_arrow(trace::GraphPanel& panel, games::Node from, games::Node to, trace::Role role);

/// The tokens' values in binary.
trace::BitsPanel token_columns(const games::GraphGame& game, std::optional<std::size_t> lit = {});

/// The token travels along its arrow, and then any columns follow. Both its nodes must be shown.
void move_token(trace::Storyboard& board, const games::GraphGame& game, const games::Move& move);

/// "node 3", or "(3, 1, 0)", cut short if it is long.
std::string node_name(const games::GraphGame& game, games::Node node);

}  // namespace nimstep::lessons
