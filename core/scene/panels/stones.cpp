#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {

using namespace trace;

Color stone_color(Role role, const Theme& colors) {
    switch (role) {
        case Role::plain: return colors.stone;
        case Role::focus: return colors.lit_stone;
        case Role::dimmed: return mix(colors.ground, colors.stone, 0.45F);
        case Role::leaving: return mix(colors.ground, colors.odd, 0.35F);
        default: return colors.of(role);
    }
}

Item& paint_stone(Painter& painter, std::size_t pile, Count number, Point centre, float radius,
                  Role role) {
    Item& stone = painter.disc(fmt::format("stone/{}/{}", pile, number), centre, radius,
                               stone_color(role, painter.colors()));
    stone.motion.away = {0, -70};
    if (role == Role::leaving) {
        Box& disc = std::get<Box>(stone.shape);
        disc.outline = painter.colors().odd;
        disc.line_width = radius > 16 ? 3 : 2;
        disc.dashed = true;
    }
    return stone;
}

}  // namespace nimstep::scene
