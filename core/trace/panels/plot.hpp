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
    std::optional<PlotMark> echo;  ///< A later run, to compare with the mark.

    bool operator==(const PlotPanel&) const = default;
};

}  // namespace nimstep::trace
