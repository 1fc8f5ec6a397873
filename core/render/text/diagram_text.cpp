// Plots and graphs, as lists.

#include <fmt/ranges.h>

#include <algorithm>
#include <string>

#include "core/render/text/panel_text.hpp"

namespace nimstep::render {

using namespace trace;

Lines panel_lines(const PlotPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    constexpr std::size_t line_width = 72;
    const std::size_t width = fmt::format_int(panel.highest).size() + 1;
    Lines lines{{{panel.title + ':', Role::dimmed}}};
    for (std::size_t i = 0; i < panel.points.size(); ++i) {
        if (i % (line_width / width) == 0) lines.emplace_back();
        const PlotPoint& point = panel.points[i];
        lines.back().push_back({fmt::format("{:>{}}", point.value, width), point.role});
    }
    for (const auto& mark : {panel.mark, panel.echo}) {
        if (!mark) continue;
        const std::string end = mark->last == mark->first ? "" : fmt::format(" to {}", mark->last);
        lines.push_back(
            {{fmt::format("{}: {} {}{}", mark->label, panel.axis_name, mark->first, end),
              Role::focus}});
    }
    return lines;
}

Lines panel_lines(const GraphPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    std::size_t width = 0;
    for (const std::string& level : panel.levels) width = std::max(width, level.size());
    Lines lines;
    for (const std::string& level : panel.levels) {
        lines.push_back({{fmt::format("{:<{}}", level, width), Role::dimmed}});
    }
    for (const GraphNode& node : panel.nodes) {
        const char* const space = node.caption.empty() ? "" : " ";
        lines.at(node.level)
            .push_back({fmt::format("   ({}){}{}", node.label, space, node.caption), node.role});
    }
    std::vector<std::string> options;
    for (const GraphEdge& edge : panel.edges) {
        if (edge.from == panel.current) options.push_back('(' + panel.nodes[edge.to].label + ')');
    }
    if (panel.current && !options.empty()) {
        lines.push_back(
            {{fmt::format("({}) → {}", panel.nodes[*panel.current].label, fmt::join(options, " ")),
              Role::focus}});
    }
    return lines;
}

}  // namespace nimstep::render
