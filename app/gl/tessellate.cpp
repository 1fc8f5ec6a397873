#include "app/gl/tessellate.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace nimstep::gl {
using namespace scene;
namespace {

/// Below this, a colour changes no 8-bit pixel.
constexpr float faintest = 0.5F / 255;

/// In pixels: a smaller interior saves less than its four more quads cost.
constexpr float least_interior = 48 * 48;

/// The length of a dash and its gap, in line widths.
constexpr float dash_period = 5;

/// The side, in pixels, of the squares that cover a curve.
constexpr float cell = 8;

float length(Point p) { return std::hypot(p.x, p.y); }

/// The whole pixels that a rectangle touches.
Rect pixels_around(const Rect& r) {
    const float x = std::floor(r.x);
    const float y = std::floor(r.y);
    return {x, y, std::ceil(r.right()) - x, std::ceil(r.bottom()) - y};
}

Vec4 premultiplied(Color c, float opacity) {
    const float a = c.a * opacity;
    return {c.r * a, c.g * a, c.b * a, a};
}

/// The colour of an outline that lies on its fill. The two then fade as one.
Vec4 outline_on_fill(const Box& box, float opacity) {
    Vec4 sum = premultiplied(box.outline, opacity);
    const Vec4 behind = premultiplied(box.fill, opacity * (1 - box.outline.a));
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += behind[i];
    return sum;
}

/// The pixels of a box that are clear of its outline and its corners.
Rect interior(const Rect& area, float radius, float line_width) {
    constexpr float corner_cut = 0.293F;  // 1 - cos 45°, of the radius.
    const float rim = std::ceil(line_width + corner_cut * std::max(radius - line_width, 0.0F)) + 2;
    return area.inset(rim, rim);
}

struct Guess {
    float distance;
    float t;
};

/// The cells of a grid that a curve may touch, each with the parameter nearest to its centre.
/// Cells do not overlap, so a translucent curve has no darker joints.
std::map<std::pair<int, int>, Guess> cells_along(const Curve& curve) {
    constexpr float stride = cell / 2;
    const float top_speed =
        2 * std::max(length(curve.control - curve.from), length(curve.to - curve.control));
    const int samples = static_cast<int>(top_speed / stride) + 1;
    const float reach = curve.line_width / 2 + stride / 2 + 1;
    const auto index = [](float pixels) { return static_cast<int>(std::floor(pixels / cell)); };

    std::map<std::pair<int, int>, Guess> cells;
    for (int i = 0; i <= samples; ++i) {
        const float t = static_cast<float>(i) / static_cast<float>(samples);
        const Point p = curve.at(t);
        for (int row = index(p.y - reach); row <= index(p.y + reach); ++row) {
            for (int column = index(p.x - reach); column <= index(p.x + reach); ++column) {
                const Point centre{static_cast<float>(column) + 0.5F,
                                   static_cast<float>(row) + 0.5F};
                const Guess guess{length(centre * cell - p), t};
                Guess& best = cells.try_emplace({column, row}, guess).first->second;
                if (guess.distance < best.distance) best = guess;
            }
        }
    }
    return cells;
}

/// Adds the quads of one item's shape.
struct Painter {
    DrawList& list;
    Atlas& atlas;
    Placement place;
    float opacity;

    void operator()(const Box& box) const {
        const Rect rect = place(box.rect);
        const bool outlined = box.line_width > 0 && box.outline.a > 0;
        if (rect.w <= 0 || rect.h <= 0 || (!outlined && box.fill.a < faintest)) return;

        const float radius = std::min({box.radius * place.scale, rect.w / 2, rect.h / 2});
        const float line_width = outlined ? box.line_width * place.scale : 0;
        const Vec4 fill = premultiplied(box.fill, opacity);
        const Quad whole{.area = pixels_around(rect),
                         .shape = {rect.centre().x, rect.centre().y, rect.w / 2, rect.h / 2},
                         .detail = {radius, line_width, dash_period * line_width},
                         .fill = fill,
                         .edge = outlined ? outline_on_fill(box, opacity) : Vec4{}};
        add_box(outlined && box.dashed ? Brush::dashed_box : Brush::box, whole,
                interior(whole.area, radius, line_width));
    }

    /// Only the rim of a large box pays for the distance field.
    void add_box(Brush brush, Quad quad, const Rect& inside) const {
        if (inside.w <= 0 || inside.w * inside.h < least_interior) return list.add(brush, quad);

        const float alpha = quad.fill[3];
        if (alpha >= faintest) {
            list.add(alpha > 1 - faintest ? Brush::opaque : Brush::flat,
                     {.area = inside, .fill = quad.fill});
        }
        Rect rest = quad.area;
        const float rim = inside.x - rest.x;
        for (const Rect& side :
             {rest.cut_top(rim), rest.cut_bottom(rim), rest.cut_left(rim), rest.cut_right(rim)}) {
            quad.area = side;
            list.add(brush, quad);
        }
    }

    void operator()(const Curve& curve) const {
        if (curve.line_width <= 0 || curve.color.a < faintest) return;
        const Curve c{place(curve.from), place(curve.control), place(curve.to), curve.color,
                      curve.line_width * place.scale};
        for (const auto& [index, guess] : cells_along(c)) {
            list.add(Brush::curve, {.area = {static_cast<float>(index.first) * cell,
                                             static_cast<float>(index.second) * cell, cell, cell},
                                    .shape = {c.from.x, c.from.y, c.control.x, c.control.y},
                                    .detail = {c.to.x, c.to.y, c.line_width, guess.t},
                                    .fill = premultiplied(c.color, opacity)});
        }
    }

    void operator()(const Wedge& wedge) const {
        const Point tip = place(wedge.tip);
        const Point axis = place(wedge.base) - tip;
        const float height = length(axis);
        const float half_base = wedge.width * place.scale / 2;
        if (height <= 0 || half_base <= 0) return;

        const float side = std::hypot(height, half_base);
        list.add(Brush::wedge, {.area = pixels_around(place(bounds(wedge)).inset(-1, -1)),
                                .shape = {tip.x, tip.y, axis.x / height, axis.y / height},
                                .detail = {height / side, -half_base / side, height},
                                .fill = premultiplied(wedge.color, opacity)});
    }

    void operator()(const ImageBox& image) const {
        const Rect rect = place(image.rect);
        list.add(Brush::image,
                 {.area = rect,
                  .shape = {rect.x, rect.y, rect.w, rect.h},
                  .fill = {opacity, opacity, opacity, opacity}},
                 image.bitmap);
    }

    void operator()(const Text& text) const {
        if (text.size <= 0 || text.color.a < faintest) return;
        const float size = text.size * place.scale;
        const Vec4 fill = premultiplied(text.color, opacity);
        const Point origin = place(text.origin);
        for (const auto& [glyph, x, y, character] :
             atlas.fonts().shape(text.face, text.string).glyphs) {
            const auto [area, texel] =
                atlas.place(glyph, size, origin + Point{x * text.squeeze, y} * size, text.squeeze);
            list.add(Brush::glyph,
                     {.area = area, .shape = {texel.x - area.x, texel.y - area.y}, .fill = fill});
        }
    }
};

}  // namespace

DrawList tessellate(const Scene& scene, Viewport area, Atlas& atlas) {
    DrawList list;
    list.add(Brush::opaque,
             {.area = {0, 0, static_cast<float>(area.width), static_cast<float>(area.height)},
              .fill = scene.ground.a > 0 ? Vec4{scene.ground.r, scene.ground.g, scene.ground.b, 1}
                                         : Vec4{}});
    const Placement place = letterbox(area, scene.canvas);
    for (const Item& item : scene.items) {
        if (item.opacity < faintest) continue;
        std::visit(Painter{list, atlas, place, item.opacity}, item.shape);
    }
    return list;
}

}  // namespace nimstep::gl
