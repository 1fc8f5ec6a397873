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
constexpr float tray_height = 196;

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
        boxes.push_back(Rect::around({level_x(panel, node.level, area), y},
                                     std::min(width, node.label.size() > 10 ? 230.0F : 170.0F),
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

void paint_edge(Painter& painter, const GraphEdge& edge, Curve curve, bool are_few) {
    const Theme& colors = painter.colors();
    const bool faint = edge.role == Role::dimmed;
    curve.color =
        faint ? mix(colors.edge, colors.muted, are_few ? 0.6F : 0.15F) : colors.of(edge.role);
    curve.line_width = faint || edge.role == Role::plain ? 2 : 4;
    paint_arrow(painter, keys::edge(edge.from, edge.to), curve, faint && !are_few ? 12 : 18,
                faint ? Layer::band : Layer::link);
}

/// They sit on its top edge. Dots on the last say that there are more.
void paint_tokens(Painter& painter, const GraphNode& node, Rect box) {
    constexpr float side = 32;
    const Theme& colors = painter.colors();
    const std::size_t drawn = std::min(node.tokens, GraphPanel::most_tokens);
    Point at{box.centre().x - 0.4F * side * (static_cast<float>(drawn) + 1), box.y - 1};
    for (std::size_t i = 0; i < drawn; ++i) {
        at.x += 0.8F * side;
        painter
            .add(keys::token(node.id, i), Layer::stone,
                 Box{Rect::around(at, side, side), side / 2, colors.lit_stone, colors.focus, 3})
            .motion.away = {0, -side};
    }
    for (int dot = -1; dot <= 1 && node.tokens > drawn; ++dot) {
        painter
            .disc(fmt::format("{}/tokens/{}", keys::node(node.id), dot),
                  at + Point{7.0F * static_cast<float>(dot), 0}, 2.5F, colors.ground)
            .motion.away = {0, -side};
    }
}

void paint_node(Painter& painter, const GraphNode& node, Rect box) {
    const Theme& colors = painter.colors();
    const std::string key = keys::node(node.id);
    const Painter::Scope whole = painter.group(key, box.centre());
    Item& chip = painter.chip(key, box, node.role);
    chip.layer = Layer::shape;
    if (node.number && node.role == Role::plain) std::get<Box>(chip.shape).outline = colors.stone;
    paint_tokens(painter, node, box);
    if (node.number)
        painter.region(key + "/region", box.inset(-6, -4), Part{.square = Square{*node.number}});
    const float room = box.w - 14;
    const bool known = !node.caption.empty();
    const bool is_value = known && node.caption.front() <= '9';
    painter.text(key + "/label", node.label, box.centre() - Point{0, 16},
                 {text::Face::sans_bold, is_value ? 22.0F : 28.0F,
                  is_value ? colors.muted : colors.ink, Align::centre, room});
    painter.text(keys::node_caption(node.id), known ? node.caption : "?",
                 box.centre() + Point{0, 19},
                 {is_value ? text::Face::mono_bold : text::Face::sans, is_value ? 34.0F : 24.0F,
                  known ? colors.of(node.role) : colors.muted, Align::centre, room});
}

void paint_headings(Painter& painter, const GraphPanel& panel, Rect area) {
    if (!panel.note.empty()) return painter.note("graph/note", panel.note, area.inset(20, 0), 28);
    for (std::size_t level = 0; level < panel.levels.size(); ++level) {
        if (panel.levels[level].empty()) continue;
        painter.text(fmt::format("graph/level/{}", level), panel.levels[level],
                     {level_x(panel, level, area), area.centre().y},
                     {text::Face::sans, 24, painter.colors().muted});
    }
}

}  // namespace

Demand demand(const GraphPanel& panel) {
    if (!panel.levels.empty() && !panel.levels.front().empty()) return {1200, 20, 746, 200};
    return {912, 20, 746, panel.mex ? 20.0F : 200.0F};
}

void paint(Painter& painter, const GraphPanel& panel, Rect area, const Step& /*step*/) {
    constexpr std::size_t few_edges = 24;
    if (panel.mex) {
        const Rect below = area.cut_bottom(tray_height);
        area.cut_bottom(16);
        const Painter::Scope card = painter.card("mex", below);
        paint_tray(painter, *panel.mex, below.inset(28, 0));
    }
    const Painter::Scope card = painter.card("graph", area);
    area = area.inset(4, 8);
    paint_headings(painter, panel, area.cut_top(heading_height));
    if (panel.nodes.empty()) return;

    const std::vector<Rect> boxes = place_nodes(panel, area);
    for (const GraphEdge& edge : panel.edges) {
        const GraphEdge by_place{panel.place_of(edge.from), panel.place_of(edge.to)};
        paint_edge(painter, edge, route(by_place, boxes, area), panel.edges.size() <= few_edges);
    }
    for (std::size_t i = 0; i < boxes.size(); ++i) paint_node(painter, panel.nodes[i], boxes[i]);
    if (!panel.current) return;
    painter.add("graph/current", Layer::stone,
                Box{boxes.at(panel.place_of(*panel.current)).inset(-7, -7),
                    18,
                    {},
                    painter.colors().focus,
                    3});
}

}  // namespace nimstep::scene
