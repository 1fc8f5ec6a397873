#include "app/ui/widgets/style.hpp"

#include <algorithm>
#include <cmath>

namespace nimstep::ui {
using namespace scene;

float control_scale(const Rect& window, float monitor, std::optional<float> chosen) {
    const auto times = [&](Point size) { return std::min(window.w / size.x, window.h / size.y); };
    // In quarters, so that the fonts are seldom rebuilt while the window is resized.
    const auto in_quarters = [](float scale) { return std::max(1.0F, std::floor(scale * 4) / 4); };
    const float wanted = chosen.value_or(std::max(monitor, in_quarters(times({1280, 800}))));
    const float room = times(least_window);
    return wanted <= room ? wanted : std::min(wanted, in_quarters(room));
}

float Style::px(float units) const { return std::round(units * scale); }

Color Style::face(bool selected, bool hovered) const {
    if (selected) return hovered ? controls.selected_and_hovered : controls.selected;
    return hovered ? controls.hovered : theme.panel;
}

void Style::apply() const {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {px(10), px(8)};
    style.FramePadding = {px(12), px(7)};
    style.ItemSpacing = {px(control_gap), px(2)};
    style.WindowMinSize = {1, 1};
    style.WindowRounding = style.PopupRounding = px(9);
    style.FrameRounding = px(7);
    style.WindowBorderSize = style.PopupBorderSize = style.FrameBorderSize = 1;

    const auto set = [&](ImGuiCol part, Color color) { style.Colors[part] = im(color); };
    set(ImGuiCol_Text, theme.ink);
    set(ImGuiCol_TextDisabled, theme.muted);
    set(ImGuiCol_TextSelectedBg, theme.focus.faded(0.35F));
    set(ImGuiCol_WindowBg, theme.panel);
    set(ImGuiCol_PopupBg, theme.panel);
    set(ImGuiCol_Border, theme.edge);
    set(ImGuiCol_Separator, theme.edge);
    set(ImGuiCol_FrameBg, theme.ground);
    set(ImGuiCol_ScrollbarBg, theme.panel);
    set(ImGuiCol_ScrollbarGrab, theme.edge);
}

}  // namespace nimstep::ui
