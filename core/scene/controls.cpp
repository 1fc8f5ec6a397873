#include "core/scene/controls.hpp"

#include <algorithm>

namespace nimstep::scene {

using namespace text;

namespace {

constexpr float height = 58;
constexpr float padding = 20;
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
        case Control::Kind::button: break;
    }
    return {{Face::sans_bold, 28, colors.ink, Align::left},
            {Face::sans, 22, colors.muted, Align::right}};
}

float width_of(const Painter& painter, const Control& control) {
    const Styles styles = styles_of(control, painter.colors());
    const auto measure = [&](const std::string& text, const TextStyle& style) {
        return std::min(painter.fonts().width(style.face, style.size, text), style.room);
    };
    const float value = measure(control.value, styles.value);
    const float kept = control.kind == Control::Kind::field ? std::max(value, 110.0F) : value;
    return 2 * padding + measure(control.label, styles.label) + (kept > 0 ? control_gap + kept : 0);
}

}  // namespace

void paint_controls(Painter& painter, std::span<const Control> controls, Point at) {
    float total = -control_gap;
    for (const Control& control : controls) total += width_of(painter, control) + control_gap;
    Rect row = Rect::around(at, total, height);
    for (const Control& control : controls) {
        const Rect rect = row.cut_left(width_of(painter, control));
        row.cut_left(control_gap);
        const std::string key = "control/" + control.label;
        const Styles styles = styles_of(control, painter.colors());
        painter.chip(key, rect, control.role);
        painter.text(key + "/label", control.label, {rect.x + padding, at.y}, styles.label);
        if (!control.value.empty()) {
            painter.text(key + "/value", control.value, {rect.right() - padding, at.y},
                         styles.value);
        }
        if (control.kind != Control::Kind::field)
            painter.region(key + "/region", rect, subject::Button{control.label});
    }
}

}  // namespace nimstep::scene
