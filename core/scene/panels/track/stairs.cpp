// Stairs that rise to the right, each with its stones on it and their count on its side.

#include <algorithm>

#include "core/scene/panels/painters.hpp"
#include "core/scene/panels/stacking.hpp"
#include "core/scene/panels/track/track_layout.hpp"
#include "core/trace/keys.hpp"

namespace nimstep::scene {

using namespace text;
using namespace trace;

namespace {

constexpr float lowest_stair = 92;

std::string stair_key(const TrackCell& stair, std::string_view part) {
    return fmt::format("{}/{}", keys::track_cell(stair.number), part);
}

void paint_riser(Painter& painter, const TrackCell& stair, Rect block) {
    const Theme& colors = painter.colors();
    const bool lit = stair.role == Role::focus;
    painter.add(stair_key(stair, "block"), Layer::shape,
                Box{block, 6, colors.ground, lit ? colors.focus : colors.edge, lit ? 3.0F : 2.0F});
    const float x = block.centre().x;
    const float room = block.w - 6;
    painter.text(keys::track_count(stair.number), std::to_string(stair.stones), {x, block.y + 30},
                 {Face::mono_bold, 40, stair.role == Role::dimmed ? colors.muted : colors.ink,
                  Align::centre, room});
    const std::string name = stair.number == 0    ? "floor"
                             : stair.number < 100 ? fmt::format("stair {}", stair.number)
                                                  : std::to_string(stair.number);
    painter.text(stair_key(stair, "name"), name, {x, block.bottom() - 22},
                 {Face::sans, 24, lit ? colors.focus : colors.muted, Align::centre, room});
}

/// Gives the top of what it has painted.
float paint_load(Painter& painter, const TrackCell& stair, Point foot, const Stacking& stack) {
    const auto index = static_cast<std::size_t>(stair.number);
    if (stair.stones > TrackPanel::most_stones) {
        const float side = stack.pitch * static_cast<float>(stack.across);
        const Role role = stair.leaving > 0 ? Role::leaving : stair.role;
        painter.add(
            stair_key(stair, "heap"), Layer::stone,
            Wedge{foot - Point{0, side * 0.5F}, foot, side, stone_color(role, painter.colors())});
        return foot.y - side * 0.5F;
    }
    for (Count k = 0; k <= stair.stones; ++k) {
        const Rect place = Rect::around(stack.centre(k, foot), stack.pitch, stack.pitch);
        Item& halo = painter.region(stair_key(stair, fmt::format("halo/{}", k)), place,
                                    Part{.pile = index, .stone = k});
        std::get<Box>(halo.shape).radius = stack.pitch / 2;
        if (k == stair.stones) break;
        paint_stone(painter, index, k, place.centre(), stack.pitch * 0.43F,
                    k < stair.stones - stair.leaving ? stair.role : Role::leaving);
    }
    return stair.stones == 0 ? foot.y : stack.centre(stair.stones - 1, foot).y - stack.pitch / 2;
}

}  // namespace

std::vector<Point> paint_stairs(Painter& painter, const TrackLayout& layout) {
    const std::vector<TrackCell>& stairs = layout.panel->cells;
    // The scale is for all the stones on one stair, so that no move changes it.
    Count in_view = 0;
    for (const TrackCell& stair : stairs)
        in_view = std::min(in_view + std::min(stair.stones, TrackPanel::most_stones),
                           TrackPanel::most_stones);
    const float headroom = layout.board.h - lowest_stair - 34;
    const Stacking stack =
        stacking(std::max<Count>(in_view, 6), layout.pitch - 10, headroom * 0.52F, 62);
    const float rise = std::min(
        headroom * 0.48F / static_cast<float>(std::max<std::size_t>(stairs.size() - 1, 1)), 70.0F);

    std::vector<Point> tops;
    for (std::size_t i = 0; i < stairs.size(); ++i) {
        const Rect block =
            layout.column(i).inset(0, 4).cut_bottom(lowest_stair + rise * static_cast<float>(i));
        const Point foot{block.centre().x, block.y - 2};
        const Painter::Scope whole = painter.group(keys::track_cell(stairs[i].number), foot);
        paint_riser(painter, stairs[i], block.inset(2, 0));
        painter.region(stair_key(stairs[i], "region"), block,
                       Part{static_cast<std::size_t>(stairs[i].number)});
        tops.push_back({foot.x, paint_load(painter, stairs[i], foot, stack) - 8});
    }
    return tops;
}

}  // namespace nimstep::scene
