#include "core/scene/theme.hpp"

#include <array>
#include <cmath>

namespace nimstep::scene {
using namespace trace;

Color mix(Color from, Color to, float t) {
    const Color a = from.a == 0 ? to : from;
    const Color b = to.a == 0 ? from : to;
    return {std::lerp(a.r, b.r, t), std::lerp(a.g, b.g, t), std::lerp(a.b, b.b, t),
            std::lerp(from.a, to.a, t)};
}

Color Theme::of(Role role) const {
    switch (role) {
        case Role::focus:
        case Role::bits: return focus;
        case Role::odd:
        case Role::leaving: return odd;
        case Role::even: return even;
        case Role::value: return literal;
        case Role::dimmed: return muted;
        case Role::plain: break;
    }
    return ink;
}

const Theme& theme(const ThemeChoice& choice) {
    constexpr auto hex = Color::hex;
    // clang-format off
    static constexpr std::array<Theme, 3> themes{{
        {.ground = hex(0x11151c), .panel = hex(0x1a202b), .edge = hex(0x343d4d),
         .ink = hex(0xe9edf3), .muted = hex(0x9aa6b8),
         .even = hex(0x56b4e9), .odd = hex(0xf0a830), .focus = hex(0xc9a7ff),
         .stone = hex(0x7d8a9f), .lit_stone = hex(0xd3dbe9), .literal = hex(0x8fd6c4)},
        {.ground = hex(0xeef1f5), .panel = hex(0xffffff), .edge = hex(0xc5ccd8),
         .ink = hex(0x161b24), .muted = hex(0x545f71),
         .even = hex(0x0062a3), .odd = hex(0x9c4a00), .focus = hex(0x6a35c2),
         .stone = hex(0x8793a6), .lit_stone = hex(0x39445a), .literal = hex(0x0b6b5b)},
        {.ground = hex(0x000000), .panel = hex(0x121212), .edge = hex(0x777777),
         .ink = hex(0xffffff), .muted = hex(0xc4c4c4),
         .even = hex(0x6fd0ff), .odd = hex(0xffb520), .focus = hex(0xe0c2ff),
         .stone = hex(0xb0b0b0), .lit_stone = hex(0xffffff), .literal = hex(0xa5f2de)},
    }};
    // clang-format on
    return choice.own ? choice.own->colors : themes.at(static_cast<std::size_t>(choice.base));
}

ControlColors control_colors(const ThemeChoice& choice) {
    const ThemeName name = choice.base;
    const Theme& colors = theme(choice);
    const auto hovered = [&](Color ground) { return mix(ground, colors.ink, 0.1F); };
    const Color selected = mix(colors.panel, colors.focus, 0.24F);
    return {.bar = mix(colors.ground, Color::hex(0), name == ThemeName::light ? 0.06F : 0.35F),
            .hovered = hovered(colors.panel),
            .selected = selected,
            .selected_and_hovered = hovered(selected),
            .outline = name == ThemeName::contrast ? colors.edge : Color{}};
}

}  // namespace nimstep::scene
