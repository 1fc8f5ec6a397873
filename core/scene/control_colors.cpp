#include "core/scene/control_colors.hpp"

namespace nimstep::scene {

ControlColors control_colors(ThemeName name) {
    const Theme& colors = theme(name);
    const auto hovered = [&](Color ground) { return mix(ground, colors.ink, 0.1F); };
    const Color selected = mix(colors.panel, colors.focus, 0.24F);
    return {.bar = mix(colors.ground, Color::hex(0), name == ThemeName::light ? 0.06F : 0.35F),
            .hovered = hovered(colors.panel),
            .selected = selected,
            .selected_and_hovered = hovered(selected),
            .outline = name == ThemeName::contrast ? colors.edge : Color{}};
}

}  // namespace nimstep::scene
