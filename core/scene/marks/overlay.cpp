#include "core/scene/marks/overlay.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/scene/painter.hpp"

namespace nimstep::scene {

namespace {

void lay_over(Scene& scene, Painter painter) {
    for (Item& item : flattened(std::move(painter).finish()).items)
        scene.items.push_back(std::move(item));
}

}  // namespace

void overlay_pointer(Scene& scene, Point at, const View& view) {
    const Theme& colors = theme(view.theme);
    scene.items.push_back({"mouse/edge", Layer::text,
                           Wedge{at - Point{3, 6}, at + Point{17, 33}, 34, colors.ground}});
    scene.items.push_back({"mouse", Layer::text, Wedge{at, at + Point{15, 30}, 25, colors.ink}});
}

void overlay_spotlight(Scene& scene, Point at, const View& view) {
    // The shade is the outline of a disc so large that its outer edge is off any screen.
    constexpr float lit = 190;
    constexpr float radius = 2 * wide_canvas.w;
    scene.items.push_back({"spotlight", Layer::text,
                           Box{.rect = Rect::around(at, 2 * radius, 2 * radius),
                               .radius = radius,
                               .outline = Color::hex(0).faded(0.62F),
                               .line_width = radius - lit}});
    // On a dark ground the shade alone would not show where it ends.
    scene.items.push_back({"spotlight/rim", Layer::text,
                           Box{.rect = Rect::around(at, 2 * lit, 2 * lit),
                               .radius = lit,
                               .outline = theme(view.theme).focus,
                               .line_width = 3}});
}

void overlay_key(Scene& scene, const std::string& name, const View& view,
                 const text::Fonts& fonts) {
    Painter painter(view, fonts);
    const float width = fonts.width(text::Face::sans_bold, 28, name) + 44;
    const Rect canvas = view.canvas().whole;
    const Rect cap{canvas.right() - 24 - width, canvas.bottom() - 66, width, 52};
    painter.chip("key", cap, trace::Role::focus);
    painter.text("key/name", name, cap.centre(), {text::Face::sans_bold, 28, painter.colors().ink});
    lay_over(scene, std::move(painter));
}

void overlay_countdown(Scene& scene, Time left, const View& view, const text::Fonts& fonts) {
    Painter painter(view, fonts);
    const Theme& colors = painter.colors();
    const Point centre = view.canvas().stage().centre();
    painter.add(
        "countdown", Layer::shape,
        Box{Rect::around(centre, 340, 340), 170, colors.ground.faded(0.92F), colors.focus, 8});
    painter.text("countdown/number",
                 std::to_string(std::chrono::ceil<std::chrono::seconds>(left).count()), centre,
                 {text::Face::sans_bold, 220, colors.ink});
    lay_over(scene, std::move(painter));
}

void overlay_arrow(Scene& scene, const Subject& from, Point to, const Theme& colors) {
    constexpr float head = 24;
    const auto source = std::ranges::find(scene.items, from, &Item::subject);
    if (source == scene.items.end()) return;
    const Point start = bounds(source->shape).centre();
    const float length = std::hypot(to.x - start.x, to.y - start.y);
    if (length <= head) return;
    const Point neck = to + (start - to) * (head / length);
    scene.items.push_back(
        {"pulled", Layer::travelling, Curve{start, (start + neck) * 0.5F, neck, colors.focus, 5}});
    scene.items.push_back({"pulled/head", Layer::travelling, Wedge{to, neck, head, colors.focus}});
}

}  // namespace nimstep::scene
