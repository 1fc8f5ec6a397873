#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/trace/prose.hpp"

namespace nimstep::trace {

struct GraphNode {
    std::string label;
    std::size_t level = 0;
    std::string caption;  ///< What is known of it so far, such as "won" or "lost".
    Role role = Role::plain;

    bool operator==(const GraphNode&) const = default;
};

/// A move, from a node to one of a later level.
struct GraphEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    Role role = Role::dimmed;

    bool operator==(const GraphEdge&) const = default;
};

/// The positions of a small game. A node's index is its identity from step to step.
struct GraphPanel {
    std::vector<std::string> levels;  ///< Their headings, from the start of play to its end.
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;
    std::optional<std::size_t> current;

    bool operator==(const GraphPanel&) const = default;
};

}  // namespace nimstep::trace
