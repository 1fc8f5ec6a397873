// Values as dots over an axis, joined by a line while they are few enough to follow.

#include <algorithm>
#include <cmath>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float narrowest_joined = 16;
constexpr Count highest_ruled = 9999;

/// Where a point goes.
struct Axes {
    Rect frame;
    std::size_t slots = 1;
    Count highest = 1;

    float pitch() const { return frame.w / static_cast<float>(slots); }
    float radius() const { return std::clamp(pitch() * 0.3F, 3.5F, 12.0F); }
    float x(std::size_t index) const {
        return frame.x + pitch() * (static_cast<float>(index) + 0.5F);
    }

    /// On a line that is followed point by point, a small value must not look like 0.
    float y(Count value) const {
        if (value == 0) return frame.bottom();
        const double share = static_cast<double>(value) / static_cast<double>(highest);
        const float least = pitch() >= narrowest_joined ? 16 : 0;
        return frame.bottom() - std::max(least, frame.h * static_cast<float>(share));
    }
};

/// The least of 1, 2, 5, 10, 20 and so on that keeps numbers `width` apart.
std::size_t tick_stride(float pitch, float width) {
    for (std::size_t decade = 1;; decade *= 10) {
        for (const std::size_t stride : {decade, 2 * decade, 5 * decade}) {
            if (pitch * static_cast<float>(stride) >= width) return stride;
        }
    }
}

void paint_axes(Painter& painter, const PlotPanel& panel, const Axes& axes) {
    const Color muted = painter.colors().muted;
    const Rect& frame = axes.frame;
    const TextStyle style{Face::sans, 22, muted};
    painter.line("plot/axis", {frame.x, frame.bottom()}, {frame.right(), frame.bottom()}, muted, 2);
    painter.text("plot/zero", "0", {frame.x - 20, frame.bottom()}, {Face::mono, 26, muted});
    painter.text("plot/axis/name", panel.axis_name, {frame.centre().x, frame.bottom() + 78},
                 {Face::sans, 24, muted});
    const auto name = [&](std::size_t i) {
        return panel.ticks.empty() ? std::to_string(i) : panel.ticks.at(i);
    };
    const float widest = painter.fonts().width(style.face, style.size, name(axes.slots - 1));
    const std::size_t stride =
        tick_stride(axes.pitch(), widest + (panel.ticks.empty() ? 20.0F : 6.0F));
    for (std::size_t i = 0; i < axes.slots; i += stride) {
        painter.text(fmt::format("plot/tick/{}", i), name(i), {axes.x(i), frame.bottom() + 40},
                     style);
    }
}

bool has_room_for_values(const Painter& painter, const Axes& axes) {
    const float widest = painter.fonts().width(Face::mono_bold, 26, std::to_string(axes.highest));
    return widest + 4 < axes.pitch();
}

/// Lines to read the values against, where the points are too close to be labelled.
void paint_grid(Painter& painter, const Axes& axes) {
    const Theme& colors = painter.colors();
    const Count stride = tick_stride(axes.frame.h / static_cast<float>(axes.highest), 48);
    for (Count value = stride; value <= axes.highest; value += stride) {
        const std::string key = fmt::format("plot/grid/{}", value);
        const float y = axes.y(value);
        painter.line(key, {axes.frame.x, y}, {axes.frame.right(), y}, colors.edge, 1);
        painter.text(key + "/value", std::to_string(value), {axes.frame.x - 12, y},
                     {Face::mono, 26, colors.muted, Align::right});
    }
}

/// Its label stays between `left` and `right`. Returns where the label ends.
float paint_mark(Painter& painter, const std::string& key, const PlotMark& mark, const Axes& axes,
                 float left, float right) {
    const float start = axes.x(mark.first) - axes.pitch() / 2;
    const Rect band{start, axes.frame.y - 54, axes.x(mark.last) + axes.pitch() / 2 - start,
                    axes.frame.h + 76};
    const Color focus = painter.colors().focus;
    painter.add(key, Layer::band, Box{band, 8, focus.faded(0.1F), focus.faded(0.4F), 1});
    const float half = painter.fonts().width(Face::sans, 24, mark.label) / 2;
    const float x = std::max(left + half, std::min(band.centre().x, right - half));
    painter.text(key + "/label", mark.label, {x, band.y - 20}, {Face::sans, 24, focus});
    return x + half;
}

void paint_marks(Painter& painter, const PlotPanel& panel, const Axes& axes) {
    constexpr float apart = 32;
    if (!panel.mark) return;
    const float right = axes.frame.right();
    const float kept =
        panel.echo ? painter.fonts().width(Face::sans, 24, panel.echo->label) + apart : 0;
    const float end =
        paint_mark(painter, "plot/mark", *panel.mark, axes, axes.frame.x, right - kept);
    if (panel.echo) paint_mark(painter, "plot/echo", *panel.echo, axes, end + apart, right);
}

void paint_points(Painter& painter, const PlotPanel& panel, const Axes& axes) {
    const Theme& colors = painter.colors();
    const bool labelled = has_room_for_values(painter, axes);
    Point previous;
    for (std::size_t i = 0; i < panel.points.size(); ++i) {
        const PlotPoint& point = panel.points[i];
        const std::string key = keys::plot_point(i);
        const Point at{axes.x(i), axes.y(point.value)};
        painter.disc(key, at, axes.radius(), colors.of(point.role));
        if (i > 0 && axes.pitch() >= narrowest_joined)
            painter.line(key + "/line", previous, at, colors.stone, 3);
        if (point.value != 0 && labelled) {
            painter.text(key + "/value", std::to_string(point.value), at - Point{0, 38},
                         {Face::mono_bold, 26, colors.of(point.role)});
        }
        if (i == panel.current) {
            const float ring = axes.radius() + 6;
            painter.add("plot/current", Layer::stone,
                        Box{Rect::around(at, 2 * ring, 2 * ring), ring, {}, colors.focus, 3});
        }
        previous = at;
    }
}

}  // namespace

Demand demand(const PlotPanel&) { return {600, 3, 600, 140}; }

void paint(Painter& painter, const PlotPanel& panel, Rect area, const Step& /*step*/) {
    const Painter::Scope card = painter.card("plot", area);
    painter.text("plot/title", panel.title, area.cut_top(84).centre(),
                 {Face::sans, 28, painter.colors().ink, Align::centre, area.w - 40});
    area.cut_top(96);
    area.cut_bottom(112);
    area.cut_left(24);
    Axes axes{area.inset(32, 0), std::max<std::size_t>({panel.slots, panel.points.size(), 1}),
              std::max<Count>(panel.highest, 1)};
    for (const PlotPoint& point : panel.points) axes.highest = std::max(axes.highest, point.value);
    if (axes.highest <= highest_ruled && !has_room_for_values(painter, axes)) {
        axes.frame.cut_left(32);
        paint_grid(painter, axes);
    }
    paint_axes(painter, panel, axes);
    paint_marks(painter, panel, axes);
    paint_points(painter, panel, axes);
}

}  // namespace nimstep::scene
