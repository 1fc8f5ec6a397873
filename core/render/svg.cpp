#include "core/render/svg.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>
#include <variant>
#include <vector>

#include "core/render/markup.hpp"

namespace nimstep::render {
using namespace scene;
using namespace text;
namespace {

/// The length of a dash and its gap, in line widths, and the dash's share of it.
constexpr float dash_period = 5;
constexpr float dash_share = 0.58F;

/// To a hundredth of a unit, with no trailing zeros.
float tidy(float value) { return std::round(value * 100) / 100 + 0.0F; }

std::string xy(Point point) { return fmt::format("{} {}", tidy(point.x), tidy(point.y)); }

/// The attributes for a "fill" or a "stroke".
std::string paint(std::string_view kind, Color color) {
    const std::string solid = fmt::format(R"({}="{}")", kind, css_colour(color));
    return color.a < 1 ? fmt::format(R"({} {}-opacity="{:.3f}")", solid, kind, color.a) : solid;
}

/// A quarter of a rounded rectangle's outline: from the top's middle, round, and down the side.
struct Quarter {
    float top;
    float corner;
    float side;

    Quarter(const Rect& rect, float radius)
        : top(rect.w / 2 - radius),
          corner(radius * std::numbers::pi_v<float> / 2),
          side(rect.h / 2 - radius) {}

    float length() const { return top + corner + side; }

    /// How far along this one is the point that lies `along` the other.
    float beside(const Quarter& other, float along) const {
        const auto share = [&](float start, float part) {
            return part > 0 ? std::clamp((along - start) / part, 0.0F, 1.0F) : 0;
        };
        return top * share(0, other.top) + corner * share(other.top, other.corner) +
               side * share(other.top + other.corner, other.side);
    }
};

/// The renderer spaces a whole number of dashes along each quarter of a box's outer edge, while
/// SVG measures along the middle of the line. This gives the lengths for half of the way round.
std::vector<float> dashes(const Quarter& edge, const Quarter& middle, float line_width) {
    const long count = std::max(std::lround(edge.length() / (dash_period * line_width)), 1L);
    const float period = edge.length() / static_cast<float>(count);
    std::vector<float> ends;
    for (long i = 0; i < count; ++i) {
        for (const float end : {0.5F - dash_share / 2, 0.5F + dash_share / 2})
            ends.push_back(middle.beside(edge, (static_cast<float>(i) + end) * period));
    }
    for (std::size_t i = ends.size(); i-- > 0;) ends.push_back(2 * middle.length() - ends[i]);
    ends.push_back(2 * middle.length());

    std::vector<float> lengths{0};  // It begins with a gap, so the first dash is empty.
    float reached = 0;
    for (const float end : ends) lengths.push_back(tidy(end - std::exchange(reached, tidy(end))));
    return lengths;
}

std::string rect_element(const Rect& rect, float radius, std::string_view style) {
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" {}/>)", tidy(rect.x),
                       tidy(rect.y), tidy(rect.w), tidy(rect.h), tidy(radius), style);
}

/// Clockwise from the middle of the top, where the dashes start.
std::string rounded_path(const Rect& r, float radius) {
    const std::string arc = fmt::format("A{0} {0} 0 0 1 ", tidy(radius));
    return fmt::format("M{1}H{2}{0}{3}V{4}{0}{5}H{6}{0}{7}V{8}{0}{9}Z", arc,
                       xy({r.centre().x, r.y}), tidy(r.right() - radius),
                       xy({r.right(), r.y + radius}), tidy(r.bottom() - radius),
                       xy({r.right() - radius, r.bottom()}), tidy(r.x + radius),
                       xy({r.x, r.bottom() - radius}), tidy(r.y + radius), xy({r.x + radius, r.y}));
}

/// SVG centres a stroke on its path, and a box's outline lies inside it.
std::string outline_element(const Box& box, float radius) {
    const float width = std::min({box.line_width, box.rect.w / 2, box.rect.h / 2});
    const Rect middle = box.rect.inset(width / 2, width / 2);
    const float middle_radius = std::max(radius - width / 2, 0.0F);
    const std::string style = fmt::format(R"(fill="none" {} stroke-width="{}")",
                                          paint("stroke", box.outline), tidy(width));
    if (!box.dashed) return rect_element(middle, middle_radius, style);
    const auto lengths = dashes({box.rect, radius}, {middle, middle_radius}, box.line_width);
    return fmt::format(R"(<path d="{}" {} stroke-dasharray="{}"/>)",
                       rounded_path(middle, middle_radius), style, fmt::join(lengths, " "));
}

/// The glyphs that a picture uses.
class SvgGlyphs {
public:
    /// The fonts must outlive it.
    explicit SvgGlyphs(const Fonts& fonts) : fonts_(&fonts) {}

    /// The elements that draw a line at `outline_size`.
    std::string use(Face face, std::string_view line) {
        std::string uses;
        for (const auto& [glyph, x, y, character] : fonts_->shape(face, line).glyphs) {
            if (!paths_.contains(glyph)) paths_[glyph] = fonts_->outline(glyph);
            if (paths_[glyph].empty()) continue;
            uses += fmt::format(R"(<use xlink:href="#{}" x="{:.0f}"{}/>)", id_of(glyph),
                                x * outline_size,
                                y == 0 ? "" : fmt::format(R"( y="{:.0f}")", y * outline_size));
        }
        return uses;
    }

    std::string definitions() const {
        std::string elements;
        for (const auto& [glyph, path] : paths_) {
            if (!path.empty())
                elements += fmt::format("<path id=\"{}\" d=\"{}\"/>\n", id_of(glyph), path);
        }
        return fmt::format("<defs>\n{}</defs>\n", elements);
    }

private:
    static std::string id_of(Glyph glyph) {
        return fmt::format("g{}-{:x}", glyph.font, glyph.index);
    }

    const Fonts* fonts_;
    std::map<Glyph, std::string> paths_;
};

/// Gives the elements of one shape; none if it cannot be seen.
struct ShapeWriter {
    SvgGlyphs& glyphs;
    float scale;

    std::string operator()(const Box& box) const {
        if (box.rect.w <= 0 || box.rect.h <= 0) return "";
        const float radius = std::min({box.radius, box.rect.w / 2, box.rect.h / 2});
        std::string elements;
        if (box.fill.a > 0) elements += rect_element(box.rect, radius, paint("fill", box.fill));
        if (box.line_width > 0 && box.outline.a > 0) elements += outline_element(box, radius);
        return elements;
    }

    std::string operator()(const Curve& curve) const {
        if (curve.line_width <= 0) return "";
        return fmt::format(
            R"(<path d="M{}Q{} {}" fill="none" {} stroke-width="{}" stroke-linecap="round"/>)",
            xy(curve.from), xy(curve.control), xy(curve.to), paint("stroke", curve.color),
            tidy(curve.line_width));
    }

    std::string operator()(const Wedge& wedge) const {
        if (wedge.tip == wedge.base) return "";
        const auto [tip, left, right] = wedge.corners();
        return fmt::format(R"(<path d="M{}L{}L{}Z" {}/>)", xy(tip), xy(left), xy(right),
                           paint("fill", wedge.color));
    }

    std::string operator()(const ImageBox& image) const {
        const auto [x, y, w, h] = image.rect;
        return fmt::format(
            R"(<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" xlink:href="{}"/>)",
            tidy(x), tidy(y), tidy(w), tidy(h), image.bitmap->data_url);
    }

    std::string operator()(const Text& text) const {
        const std::string uses = glyphs.use(text.face, text.string);
        if (uses.empty() || text.size <= 0) return "";
        // A baseline between two rows of pixels would blur every horizontal stroke.
        const Point origin{text.origin.x, std::round(text.origin.y * scale) / scale};
        const std::string across =
            text.squeeze == 1 ? ""
                              : fmt::format("{:.7f} ", text.squeeze * text.size / outline_size);
        return fmt::format(
            R"svg(<g role="img" aria-label="{}" transform="translate({}) scale({}{:.7f})" {}>{}</g>)svg",
            xml_escaped(text.string), xy(origin), across, text.size / outline_size,
            paint("fill", text.color), uses);
    }
};

/// The elements that draw the scene, letterboxed, in a view box of this size.
std::string svg_elements(const Scene& scene, Size size, SvgGlyphs& glyphs) {
    const auto width = static_cast<float>(size.width);
    const auto height = static_cast<float>(size.height);
    const Rect canvas = scene.canvas;
    const float scale = std::min(width / canvas.w, height / canvas.h);
    const Point origin{std::round((width - canvas.w * scale) / 2),
                       std::round((height - canvas.h * scale) / 2)};

    std::string items;
    for (const Item& item : scene.items) {
        if (item.opacity <= 0) continue;
        const std::string shape = std::visit(ShapeWriter{glyphs, scale}, item.shape);
        if (shape.empty()) continue;
        items += item.opacity < 1
                     ? fmt::format("<g opacity=\"{:.3f}\">{}</g>\n", item.opacity, shape)
                     : shape + '\n';
    }
    return fmt::format("{}\n<g transform=\"translate({}) scale({})\">\n{}</g>\n",
                       scene.ground.a > 0
                           ? rect_element({0, 0, width, height}, 0, paint("fill", scene.ground))
                           : "",
                       xy(origin), scale, items);
}

}  // namespace

std::string svg_file(const Scene& scene, Size size, const Fonts& fonts, std::string_view title,
                     std::string_view description) {
    SvgGlyphs glyphs(fonts);
    const std::string elements = svg_elements(scene, size, glyphs);
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
        "\n<title>{2}</title>\n<desc>{3}</desc>\n{4}{5}</svg>\n",
        size.width, size.height, xml_escaped(title), xml_escaped(description), glyphs.definitions(),
        elements);
}

}  // namespace nimstep::render
