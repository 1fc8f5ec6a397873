#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

struct PlotPoint {
    Count value = 0;
    Role role = Role::plain;

    bool operator==(const PlotPoint&) const = default;
};

/// A named run of points, with both ends in it.
struct PlotMark {
    std::size_t first = 0;
    std::size_t last = 0;
    std::string label;

    bool operator==(const PlotMark&) const = default;
};

/// One value for each of 0, 1, 2 and so on.
struct PlotPanel {
    std::string title;      ///< What the values are.
    std::string axis_name;  ///< What is counted from 0.
    std::vector<PlotPoint> points;
    std::size_t slots = 0;  ///< Room is kept for this many points.
    Count highest = 0;      ///< The scale, which stays the same from step to step.
    std::optional<std::size_t> current;
    std::optional<PlotMark> mark;
    std::optional<PlotMark> echo;    ///< A later run, to compare with the mark.
    std::vector<std::string> ticks;  ///< What stands under each point, if not its number.

    bool operator==(const PlotPanel&) const = default;
};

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
