// Piles as stacks of stones or, where those would be too small to see, as bars with numbers.

#include <algorithm>
#include <cmath>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float under_stacks = 196;  // The size, the name and the pointer.

bool folds(const PilesPanel& panel) { return panel.before + panel.after > 0; }

/// A folded window keeps a slot at each end, even an empty one, so that its piles stay put.
float slot_count(const PilesPanel& panel) {
    return static_cast<float>(panel.piles.size() + (folds(panel) ? 2 : 0));
}

std::string key_of(const Pile& pile, std::string_view part) {
    return fmt::format("pile/{}/{}", pile.index, part);
}

Role marked_role(const Pile& pile) { return pile.role == Role::dimmed ? Role::plain : pile.role; }

/// How the stones of a pile are stacked.
struct Stacking {
    Count across = 1;
    float pitch = 0;

    Point centre(Count number, Point foot) const {
        const Count row = number / across;
        const float column =
            static_cast<float>(number % across) - static_cast<float>(across - 1) / 2;
        return {foot.x + pitch * column, foot.y - pitch * (static_cast<float>(row) + 0.5F)};
    }
};

/// The narrowest stack whose stones are large, or else the one whose stones are largest.
Stacking stacking(Count tallest, float width, float height, float widest_pitch) {
    Stacking best;
    for (Count across = 1; across <= 6 && best.pitch < 36; ++across) {
        const auto columns = static_cast<float>(across);
        const float rows = std::max(1.0F, std::ceil(static_cast<float>(tallest) / columns));
        const float pitch = std::min({widest_pitch, width / columns, height / rows});
        if (pitch > best.pitch) best = {across, pitch};
    }
    return best;
}

void paint_stones(Painter& painter, const Pile& pile, Point foot, const Stacking& stack) {
    const float radius = stack.pitch * 0.43F;
    const Count target = pile.target.value_or(pile.size);
    for (Count k = 0; k < pile.size; ++k) {
        paint_stone(painter, pile.index, k, stack.centre(k, foot), radius,
                    k < target ? pile.role : Role::leaving);
    }
    for (Count k = 0; k <= pile.size; ++k) {
        // Bundling the largest first, a stone is in the highest bit where it differs from the
        // size. The place above the top stone is in none.
        const auto bit = k < pile.size ? std::optional(top_bit(pile.size ^ k)) : std::nullopt;
        Item& halo = painter.region(key_of(pile, fmt::format("halo/{}", k)),
                                    Rect::around(stack.centre(k, foot), stack.pitch, stack.pitch),
                                    trace::Part{pile.index, bit, k});
        std::get<Box>(halo.shape).radius = stack.pitch / 2;
    }
    for (Count k = pile.size; k < target; ++k) {
        const Point centre = stack.centre(k, foot);
        const std::string key = key_of(pile, fmt::format("wanted/{}", k));
        const Color color = painter.colors().odd;
        const float arm = radius * 0.4F;
        painter.add(key, Layer::stone,
                    Box{Rect::around(centre, 2 * radius, 2 * radius), radius, {}, color, 2, true});
        painter.line(key + "/-", centre - Point{arm, 0}, centre + Point{arm, 0}, color, 2.5F);
        painter.line(key + "/|", centre - Point{0, arm}, centre + Point{0, arm}, color, 2.5F);
    }
}

void paint_pointer(Painter& painter, const PilesPanel& panel, Wedge wedge, Point label) {
    wedge.color = painter.colors().focus;
    painter.add("pointer", Layer::shape, wedge);
    if (panel.pointer.empty()) return;
    painter.text("pointer/name", panel.pointer, label, {Face::mono_bold, 32, wedge.color});
}

void paint_stack(Painter& painter, const Pile& pile, Rect slot, const Stacking& stack) {
    const Theme& colors = painter.colors();
    const float x = slot.centre().x;
    const float floor = slot.bottom() - under_stacks;
    paint_stones(painter, pile, {x, floor}, stack);
    painter.region(key_of(pile, "region"),
                   {slot.x + 1, slot.y - 6, slot.w - 2, floor + 142 - slot.y},
                   trace::Part{pile.index});

    const Rect box = Rect::around({x, floor + 54}, std::min(slot.w - 10, 128.0F), 80);
    painter.chip(key_of(pile, "box"), box, marked_role(pile));
    painter.text(
        key_of(pile, "size"), std::to_string(pile.size), box.centre(),
        {Face::mono_bold, slot.w < 100 ? 34.0F : 48.0F,
         pile.role == Role::dimmed ? colors.muted : colors.ink, Align::centre, box.w - 14});
    painter.text(key_of(pile, "name"), fmt::format("pile {}", pile.index), {x, floor + 116},
                 {Face::sans, 24, colors.muted, Align::centre, slot.w - 8});
}

void paint_folded_stack(Painter& painter, const std::string& key, std::size_t count, Rect slot) {
    if (count == 0) return;
    const TextStyle style{Face::sans, 22, painter.colors().muted};
    const Point at{slot.centre().x, slot.bottom() - under_stacks + 40};
    painter.text(key + "/count", std::to_string(count), at, style);
    painter.text(key + "/more", "more", at + Point{0, 28}, style);
}

/// Paints nothing, and says so, if the stones or their labels would not fit.
bool paint_as_stacks(Painter& painter, const PilesPanel& panel, Rect area, const Step& step) {
    const float width = std::min(area.w / slot_count(panel), 220.0F);
    const Stacking stack =
        stacking(panel.tallest, width - 14, area.h - under_stacks, area.w > 900 ? 108 : 76);
    const std::size_t total = panel.before + panel.piles.size() + panel.after;
    const float name = painter.fonts().width(Face::sans, 22, fmt::format("pile {}", total - 1));
    if (stack.pitch < 20 || name > width - 14) return false;

    Rect slots = Rect::around(area.centre(), width * slot_count(panel), area.h);
    if (folds(panel)) {
        paint_folded_stack(painter, "piles/before", panel.before, slots.cut_left(width));
        paint_folded_stack(painter, "piles/after", panel.after, slots.cut_right(width));
    }
    for (const Pile& pile : panel.piles) {
        const Rect slot = slots.cut_left(width);
        paint_stack(painter, pile, slot, stack);
        if (step.pointer != pile.index) continue;
        const Point tip{slot.centre().x, slot.bottom() - 58};
        paint_pointer(painter, panel, {tip, tip + Point{0, 24}, 32}, tip + Point{0, 38});
    }
    return true;
}

void paint_bar(Painter& painter, const Pile& pile, Rect slot, Count tallest) {
    const Theme& colors = painter.colors();
    const bool roomy = slot.h > 100;
    painter.region(key_of(pile, "region"), slot.inset(-6, 0), trace::Part{pile.index});
    const float y = slot.centre().y - (roomy ? 22.0F : 15.0F);
    const std::string name = fmt::format("pile {}", pile.index);
    const float room = slot.w - painter.fonts().width(Face::sans, 22, name) - 20;
    painter.text(key_of(pile, "bar/name"), name, {slot.x, y},
                 {Face::sans, 22, colors.muted, Align::left});
    painter.text(
        key_of(pile, "bar/size"), std::to_string(pile.size), {slot.right(), y},
        {Face::mono_bold, roomy ? 32.0F : 26.0F, colors.of(pile.role), Align::right, room});

    const Rect track{slot.x, y + (roomy ? 26.0F : 20.0F), slot.w, roomy ? 30.0F : 18.0F};
    const auto length = [&](Count stones) {
        // The smallest pile must not look like an empty one.
        const double share =
            static_cast<double>(stones) / static_cast<double>(std::max<Count>(tallest, 1));
        return stones == 0 ? 0 : std::max(4.0F, track.w * static_cast<float>(std::min(share, 1.0)));
    };
    const auto [low, high] = std::minmax({pile.size, pile.target.value_or(pile.size)});
    painter.add(key_of(pile, "track"), Layer::card, Box{track, 4, colors.panel});
    painter.add(key_of(pile, "bar"), Layer::shape,
                Box{{track.x, track.y, length(low), track.h}, 2, stone_color(pile.role, colors)});
    if (low == high) return;
    const float width = std::max(6.0F, length(high) - length(low));
    const Color fill = high == pile.size ? stone_color(Role::leaving, colors) : Color{};
    painter
        .add(key_of(pile, "bar/change"), Layer::stone,
             Box{{track.x + length(low), track.y, width, track.h}, 2, fill, colors.odd, 2, true})
        .motion.away = {0, -20};
}

void paint_as_bars(Painter& painter, const PilesPanel& panel, Rect area, const Step& step) {
    const float height = std::min(area.h / slot_count(panel), 150.0F);
    Rect slots = Rect::around(area.centre(), std::min(area.w, 900.0F), height * slot_count(panel));
    slots.cut_left(52);
    const auto paint_fold = [&](const char* key, std::size_t count, Rect slot) {
        if (count == 0) return;
        painter.text(key, fmt::format("{} more", count), slot.centre(),
                     {Face::sans, 24, painter.colors().muted});
    };
    if (folds(panel)) {
        paint_fold("piles/before", panel.before, slots.cut_top(height));
        paint_fold("piles/after", panel.after, slots.cut_bottom(height));
    }
    for (const Pile& pile : panel.piles) {
        const Rect slot = slots.cut_top(height);
        paint_bar(painter, pile, slot, panel.tallest);
        if (step.pointer != pile.index) continue;
        const Point tip{slot.x - 8, slot.centre().y + (height > 100 ? 19.0F : 14.0F)};
        paint_pointer(painter, panel, {tip, tip - Point{20, 0}, 26}, tip - Point{34, 5});
    }
}

}  // namespace

Demand demand(const PilesPanel&) { return {524, 2}; }

void paint(Painter& painter, const PilesPanel& panel, Rect area, const Step& step) {
    const Rect badge =
        Rect::around(area.cut_bottom(80).centre(), std::min(area.w - 24, 620.0F), 80);
    area.cut_bottom(14);
    if (!panel.badge.empty()) {
        painter.chip("badge", badge, panel.badge_role);
        painter.spans("badge", panel.badge, badge.centre(),
                      {Face::mono_bold, 40, painter.colors().ink, Align::centre, badge.w - 36});
    }
    if (panel.piles.empty()) {
        painter.text("piles/none", "no piles", area.centre(),
                     {Face::sans, 32, painter.colors().muted});
    } else if (!paint_as_stacks(painter, panel, area, step)) {
        paint_as_bars(painter, panel, area.inset(12, 0), step);
    }
}

}  // namespace nimstep::scene
