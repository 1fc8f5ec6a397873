#pragma once

#include <string>
#include <string_view>

#include "core/games/graph/graph.hpp"

namespace nimstep::games {

/// An arrow a line, as `3 5` or `3 -> 5`. A number alone is a node, and # starts a comment. Throws
/// BadInput, which starts with `name`.
Graph read_graph(std::string_view text, std::string_view name);

/// Each arrow as its two nodes with `arrow` between them, and `between` after all but the last.
std::string graph_text(const Graph& graph, std::string_view arrow, std::string_view between);

}  // namespace nimstep::games
