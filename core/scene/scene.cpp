#include "core/scene/scene.hpp"

#include <algorithm>
#include <initializer_list>
#include <tuple>

#include "core/base/overloaded.hpp"

namespace nimstep::scene {
namespace {

Rect hull(std::initializer_list<Point> points, float margin) {
    Point least = *points.begin();
    Point most = least;
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return Rect{least.x, least.y, most.x - least.x, most.y - least.y}.inset(-margin, -margin);
}

}  // namespace

void sort_for_drawing(Scene& scene) {
    std::ranges::sort(scene.items, {},
                      [](const Item& item) { return std::tie(item.layer, item.key); });
}

Rect bounds(const Shape& shape) {
    return std::visit(Overloaded{
                          [](const Box& box) { return box.rect; },
                          [](const Curve& c) {
                              return hull({c.from, c.control, c.to}, c.line_width / 2);
                          },
                          [](const Wedge& wedge) {
                              return hull({wedge.tip, wedge.base}, wedge.width / 2);
                          },
                          [](const Text& text) {
                              return Rect{text.origin.x, text.origin.y - 0.76F * text.size,
                                          text.width, 0.96F * text.size};
                          },
                      },
                      shape);
}

}  // namespace nimstep::scene
