#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/count.hpp"
#include "core/trace/panels/values.hpp"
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
    std::size_t id = 0;  ///< Its identity from step to step.
    std::size_t tokens = 0;
    std::optional<Count> number;  ///< What a click on it calls it, if it takes one.
    bool operator==(const GraphNode&) const = default;
};

/// A move, from a node to one of a later level. Both are given by their ids.
struct GraphEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    Role role = Role::dimmed;

    bool operator==(const GraphEdge&) const = default;
};

/// The positions of a small game, or of a part of a large one.
struct GraphPanel {
    /// Of the tokens on a node, so many are drawn.
    static constexpr std::size_t most_tokens = 3;
    static constexpr std::size_t most_in_a_level = 4;

    /// The least width of a level, if the longest label has so many letters.
    static constexpr float level_width(std::size_t letters) {
        return std::max(112.0F, 62 + 13.5F * static_cast<float>(letters));
    }
    static constexpr std::size_t most_levels(std::size_t letters) {
        return static_cast<std::size_t>(900 / level_width(letters));
    }

    std::vector<std::string> levels;  ///< Their headings, from the start of play to its end.
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;
    std::optional<std::size_t> current;
    Prose note;  ///< Stands in place of the headings.
    std::optional<MexWorking> mex;

    /// Its index in `nodes`, or their count if it is not shown.
    std::size_t place_of(std::size_t id) const {
        return static_cast<std::size_t>(std::ranges::find(nodes, id, &GraphNode::id) -
                                        nodes.begin());
    }
    bool shows(std::size_t id) const { return place_of(id) < nodes.size(); }

    bool operator==(const GraphPanel&) const = default;
};

}  // namespace nimstep::trace
