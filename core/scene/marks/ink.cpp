#include "core/scene/marks/ink.hpp"

#include <algorithm>

namespace nimstep::scene {
namespace {

constexpr float pen_width = 7;
constexpr float highlighter_width = 54;

// Neither is a colour to which the lessons give a meaning.

Color pen_color(ThemeName name) {
    return Color::hex(name == ThemeName::light ? 0xd3163c : 0xff5c77);
}

Color highlighter_color(ThemeName name) {
    return Color::hex(0xf4f000).faded(name == ThemeName::light ? 0.4F : 0.26F);
}

}  // namespace

bool Ink::is_full() const {
    std::size_t points = 0;
    for (const Stroke& stroke : strokes_) points += stroke.points.size();
    return points >= most_points;
}

void Ink::begin_stroke(InkTool tool, Point at) {
    if (!is_full()) strokes_.push_back({tool, {at}});
}

void Ink::extend_stroke(Point to) {
    if (empty() || is_full()) return;
    Stroke& stroke = strokes_.back();
    if (stroke.tool == InkTool::highlighter) stroke.points.resize(1);
    stroke.points.push_back(to);
}

void Ink::draw(Scene& scene, ThemeName name) const {
    std::size_t count = 0;
    const auto add = [&](const Curve& curve) {
        scene.items.push_back({fmt::format("ink/{}", count++), Layer::travelling, curve});
    };
    for (const auto& [tool, points] : strokes_) {
        const auto between = [](Point a, Point b) { return (a + b) * 0.5F; };
        if (tool == InkTool::highlighter) {
            add({points.front(), between(points.front(), points.back()), points.back(),
                 highlighter_color(name), highlighter_width});
            continue;
        }
        // Each curve bends round one point, from halfway to the last to halfway to the next.
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Point before = points[i == 0 ? 0 : i - 1];
            const Point after = points[std::min(i + 1, points.size() - 1)];
            add({between(before, points[i]), points[i], between(points[i], after), pen_color(name),
                 pen_width});
        }
    }
}

}  // namespace nimstep::scene
