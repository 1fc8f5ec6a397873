#include "core/scene/scene.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>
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

std::array<Point, 3> Wedge::corners() const {
    const Point axis = base - tip;
    const Point half_base = Point{-axis.y, axis.x} * (width / 2 / std::hypot(axis.x, axis.y));
    return {tip, base + half_base, base - half_base};
}

void sort_for_drawing(Scene& scene) {
    std::ranges::stable_sort(scene.items, {},
                             [](const Item& item) { return std::tie(item.layer, item.key); });
}

Rect bounds(const Shape& shape) {
    return std::visit(Overloaded{
                          [](const Box& box) { return box.rect; },
                          [](const ImageBox& image) { return image.rect; },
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

bool has_ink(const Shape& shape) {
    const auto* const box = std::get_if<Box>(&shape);
    return !box || box->fill.a > 0 || box->outline.a > 0;
}

namespace {

bool lights(const trace::Part& pointed_at, const trace::Part& part) {
    // A stone that is pointed at for itself, and not as one of a bundle, takes those above it too.
    if (pointed_at.stone && !pointed_at.bit && part.bit)
        return pointed_at.pile == part.pile && part.stone >= pointed_at.stone;
    if (!pointed_at.bit) return pointed_at == part;
    if (pointed_at.slot && part.slot)
        return pointed_at.slot == part.slot && pointed_at.bit == part.bit;
    // A column lights its bundle of stones in every pile.
    const bool in_column = !pointed_at.pile && part.stone;
    return pointed_at.bit == part.bit && (pointed_at.pile == part.pile || in_column);
}

bool lights(const Subject& pointed_at, const Subject& subject) {
    const auto* const first = std::get_if<trace::Part>(&pointed_at);
    const auto* const second = std::get_if<trace::Part>(&subject);
    return first && second ? lights(*first, *second) : pointed_at == subject;
}

}  // namespace

Subject pick(const Scene& scene, Point point) {
    Subject picked;
    float least_area = std::numeric_limits<float>::infinity();
    for (const Item& item : scene.items) {
        if (item.subject == Subject{}) continue;
        const Rect rect = bounds(item.shape);
        if (rect.contains(point) && rect.w * rect.h < least_area) {
            picked = item.subject;
            least_area = rect.w * rect.h;
        }
    }
    return picked;
}

void highlight(Scene& scene, const Subject& pointed_at, const Theme& colors) {
    if (pointed_at == Subject{}) return;
    for (Item& item : scene.items) {
        auto* const box = std::get_if<Box>(&item.shape);
        if (!box || item.layer != Layer::highlight || !lights(pointed_at, item.subject)) continue;
        box->fill = colors.focus.faded(0.14F);
        if (!std::holds_alternative<trace::Part>(pointed_at)) continue;
        box->outline = colors.focus;
        box->line_width = 2;
    }
}

void underline_terms(Scene& scene, const Theme& colors) {
    for (std::size_t i = 0, count = scene.items.size(); i < count; ++i) {
        const Item term = scene.items[i];
        if (!std::holds_alternative<subject::Term>(term.subject)) continue;
        const Rect line = bounds(term.shape).inset(4, 0).cut_bottom(2.5F);
        scene.items.push_back(
            {term.key + "/line", Layer::text, Box{line, 1, colors.muted}, term.opacity});
    }
}

}  // namespace nimstep::scene
