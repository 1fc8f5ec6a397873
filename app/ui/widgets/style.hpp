#pragma once

#include <imgui.h>

#include <optional>

#include "app/ui/widgets/lettering.hpp"
#include "core/base/geometry.hpp"
#include "core/scene/theme.hpp"

namespace nimstep::ui {

/// In the units of the controls, which `Style::px` turns into pixels.
inline constexpr float top_bar_height = 52;
inline constexpr float transport_height = 64;
inline constexpr float control_height = 34;
inline constexpr float control_gap = 8;

inline constexpr Point least_window{1024, 600};

/// The scale chosen, or else the monitor's or more in a large window; but no more than fits.
float control_scale(const Rect& window, float monitor, std::optional<float> chosen);

struct ControlFonts {
    ControlFont body;
    ControlFont small;
    ControlFont heading;
    ControlFont mono;
    ControlFont code;
};

/// The stage's colours and fonts, for the controls round it.
struct Style {
    scene::Theme theme;
    scene::ControlColors controls;
    ControlFonts fonts;
    float scale = 1;

    float px(float units) const;

    /// The ground of a button or of a row.
    scene::Color face(bool selected, bool hovered) const;

    /// Makes ImGui's own widgets look the same.
    void apply() const;
};

inline ImVec2 im(Point point) { return {point.x, point.y}; }
inline ImVec4 im(scene::Color color) { return {color.r, color.g, color.b, color.a}; }
inline ImU32 packed(scene::Color color) { return ImGui::ColorConvertFloat4ToU32(im(color)); }

}  // namespace nimstep::ui
