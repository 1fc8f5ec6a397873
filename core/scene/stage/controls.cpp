#include "core/scene/stage/controls.hpp"

#include <algorithm>

namespace nimstep::scene {
using namespace text;
namespace {

constexpr float control_height = 58;
constexpr float control_padding = 20;
constexpr float control_gap = 14;

/// The label on the left, and the value on the right.
struct Styles {
    TextStyle label;
    TextStyle value;
};

Styles styles_of(const Control& control, const Theme& colors) {
    const TextStyle small{Face::sans, 22, colors.muted, Align::left};
    switch (control.kind) {
        case Control::Kind::bit:
            return {small, {Face::mono_bold, 36, colors.of(control.role), Align::right}};
        case Control::Kind::field:
            return {{Face::sans, 24, colors.muted, Align::left},
                    {Face::mono_bold, 32, colors.ink, Align::right, 560}};
        case Control::Kind::choice: return {{Face::sans_bold, 36, colors.ink, Align::left}, small};
        case Control::Kind::button: break;
    }
    return {{Face::sans_bold, 28, colors.ink, Align::left},
            {Face::sans, 22, colors.muted, Align::right}};
}

float control_width(const Painter& painter, const Control& control) {
    const Styles styles = styles_of(control, painter.colors());
    const auto measure = [&](const std::string& text, const TextStyle& style) {
        return std::min(painter.fonts().width(style.face, style.size, text), style.room);
    };
    const float value = measure(control.value, styles.value);
    const float kept = control.kind == Control::Kind::field ? std::max(value, 110.0F) : value;
    return 2 * control_padding + measure(control.label, styles.label) +
           (kept > 0 ? control_gap + kept : 0);
}

void paint_row_of(Painter& painter, std::span<const Control> controls, Point at) {
    Rect row = Rect::around(at, width_of(painter, controls), control_height);
    for (const Control& control : controls) {
        const Rect rect = row.cut_left(control_width(painter, control));
        row.cut_left(control_gap);
        const std::string name = control.name.empty() ? control.label : control.name;
        const std::string key = "control/" + name;
        const Styles styles = styles_of(control, painter.colors());
        painter.chip(key, rect, control.role);
        painter.text(key + "/label", control.label, {rect.x + control_padding, at.y}, styles.label);
        if (!control.value.empty()) {
            painter.text(key + "/value", control.value, {rect.right() - control_padding, at.y},
                         styles.value);
        }
        painter.region(key + "/region", rect, subject::Button{name});
    }
}

}  // namespace

float width_of(const Painter& painter, std::span<const Control> controls) {
    float total = -control_gap;
    for (const Control& control : controls) total += control_width(painter, control) + control_gap;
    return total;
}

void paint_controls(Painter& painter, std::span<const Control> controls, Point at) {
    const float room = painter.view().canvas().whole.w - 16;
    if (controls.size() < 2 || width_of(painter, controls) <= room)
        return paint_row_of(painter, controls, at);
    const auto longer_row = [&](std::size_t first) {
        return std::max(width_of(painter, controls.first(first)),
                        width_of(painter, controls.subspan(first)));
    };
    std::size_t first = 1;
    while (first + 1 < controls.size() && longer_row(first + 1) < longer_row(first)) ++first;
    const Point half{0, control_height / 2 + 4};
    paint_row_of(painter, controls.first(first), at - half);
    paint_row_of(painter, controls.subspan(first), at + half);
}

}  // namespace nimstep::scene
