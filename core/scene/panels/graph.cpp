// A game's positions in levels from left to right, with an arrow for each move.

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace trace;
namespace {

constexpr float heading_height = 72;

float level_x(const GraphPanel& panel, std::size_t level, Rect area) {
    return area.x +
           area.w * (static_cast<float>(level) + 0.5F) / static_cast<float>(panel.levels.size());
}

/// Each level's nodes, spread evenly down its column.
std::vector<Rect> place_nodes(const GraphPanel& panel, Rect area) {
    std::vector<float> counts(panel.levels.size());
    for (const GraphNode& node : panel.nodes) ++counts.at(node.level);
    std::vector<float> placed(counts.size());
    std::vector<Rect> boxes;
    for (const GraphNode& node : panel.nodes) {
        const float width = area.w / static_cast<float>(counts.size()) - 48;
        const float height = area.h / std::ranges::max(counts) - 8;
        const float y = area.y + area.h * (placed[node.level]++ + 0.5F) / counts[node.level];
        boxes.push_back(Rect::around({level_x(panel, node.level, area), y}, std::min(width, 170.0F),
                                     std::min(height, 88.0F)));
    }
    return boxes;
}

/// How much of the curve is hidden behind other nodes, or strays from the area.
int obstruction(const Curve& curve, const GraphEdge& edge, std::span<const Rect> boxes, Rect area) {
    constexpr int samples = 32;
    int hidden = 0;
    for (int k = 1; k < samples; ++k) {
        const Point at = curve.at(static_cast<float>(k) / samples);
        if (!area.contains(at)) hidden += samples;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const float margin = i == edge.from || i == edge.to ? 0 : -10;
            if (boxes[i].inset(margin, margin).contains(at)) ++hidden;
        }
    }
    return hidden;
}

/// The straightest curve that keeps clear, since one behind a node would seem to end there.
Curve route(const GraphEdge& edge, std::span<const Rect> boxes, Rect area) {
    const Rect& source = boxes[edge.from];
    const Rect& goal = boxes[edge.to];
    Curve best;
    int least = std::numeric_limits<int>::max();
    for (const float bend :
         {0.0F, -70.0F, 70.0F, -140.0F, 140.0F, -220.0F, 220.0F, -320.0F, 320.0F}) {
        const float y = (source.centre().y + goal.centre().y) / 2 + bend;
        const auto port = [y](const Rect& box) {
            return box.centre().y + std::clamp((y - box.centre().y) / 5, -box.h / 3, box.h / 3);
        };
        const Curve curve{{source.right(), port(source)},
                          {(source.right() + goal.x) / 2, y},
                          {goal.x - 3, port(goal)}};
        const int hidden = obstruction(curve, edge, boxes, area);
        if (hidden < least && area.contains(curve.control)) {
            best = curve;
            least = hidden;
        }
        if (least == 0) break;
    }
    return best;
}

void paint_edge(Painter& painter, const GraphEdge& edge, Curve curve) {
    const bool faint = edge.role == Role::dimmed;
    const std::string key = keys::edge(edge.from, edge.to);
    const Point heading = curve.to - curve.control;
    const float head = faint ? 12 : 18;
    const Point tip = curve.to;
    curve.to = tip - heading * (head / std::hypot(heading.x, heading.y));
    curve.color = faint ? mix(painter.colors().edge, painter.colors().muted, 0.15F)
                        : painter.colors().of(edge.role);
    curve.line_width = faint ? 2 : 4;
    const Layer layer = faint ? Layer::band : Layer::link;
    painter.add(key, layer, curve);
    painter.add(key + "/head", layer, Wedge{tip, curve.to, head, curve.color});
}

void paint_node(Painter& painter, const GraphNode& node, std::size_t index, Rect box) {
    const Theme& colors = painter.colors();
    const std::string key = keys::node(index);
    const Painter::Scope whole = painter.group(key, box.centre());
    painter.chip(key, box, node.role).layer = Layer::shape;
    painter.text(key + "/label", node.label, box.centre() - Point{0, 16},
                 {text::Face::sans_bold, 28, colors.ink, Align::centre, box.w - 14});
    const bool known = !node.caption.empty();
    painter.text(keys::node_caption(index), known ? node.caption : "?", box.centre() + Point{0, 19},
                 {text::Face::sans, 24, known ? colors.of(node.role) : colors.muted, Align::centre,
                  box.w - 14});
}

}  // namespace

Demand demand(const GraphPanel&) { return {1200, 20, 746, 200}; }

void paint(Painter& painter, const GraphPanel& panel, Rect area, const Step& /*step*/) {
    const Painter::Scope card = painter.card("graph", area);
    area = area.inset(4, 8);
    const float heading = area.cut_top(heading_height).centre().y;
    for (std::size_t level = 0; level < panel.levels.size(); ++level) {
        painter.text(fmt::format("graph/level/{}", level), panel.levels[level],
                     {level_x(panel, level, area), heading},
                     {text::Face::sans, 24, painter.colors().muted});
    }
    const std::vector<Rect> boxes = place_nodes(panel, area);
    for (const GraphEdge& edge : panel.edges) paint_edge(painter, edge, route(edge, boxes, area));
    for (std::size_t i = 0; i < boxes.size(); ++i) paint_node(painter, panel.nodes[i], i, boxes[i]);
    if (!panel.current) return;
    painter.add("graph/current", Layer::stone,
                Box{boxes.at(*panel.current).inset(-7, -7), 18, {}, painter.colors().focus, 3});
}

}  // namespace nimstep::scene
