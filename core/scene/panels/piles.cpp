// Piles as stacks of stones or, where those would be too small to see, as bars with numbers.

#include <algorithm>
#include <cmath>

#include "core/scene/panels/painters.hpp"
#include "core/scene/panels/stacking.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float under_stacks = 196;  // The size, the name and the pointer.

bool folds(const PilesPanel& panel) { return panel.before + panel.after > 0; }

/// A folded window keeps a slot at each end, even an empty one, so that its piles stay put.
float slot_count(const PilesPanel& panel) {
    return static_cast<float>(panel.piles.size() + (folds(panel) ? 2 : 0) + (panel.beside ? 1 : 0));
}

/// The same, with any that is kept for a target.
float most_slots(const PilesPanel& panel) {
    return slot_count(panel) + (panel.spare_slot && !panel.beside ? 1.0F : 0.0F);
}

std::string key_of(const Pile& pile, std::string_view part) {
    return fmt::format("{}/{}", keys::pile(pile.index), part);
}

Role marked_role(const Pile& pile) { return pile.role == Role::dimmed ? Role::plain : pile.role; }

void paint_stones(Painter& painter, const Pile& pile, Point foot, const Stacking& stack) {
    const float radius = stack.pitch * 0.43F;
    const Count target = pile.target.value_or(pile.size);
    Count first = 0;
    for (const int bit : bits_of(pile.size)) {
        const Painter::Scope bundle = painter.group(keys::pile_bundle(pile.index, bit), foot);
        for (Count k = first; k < first + weight(bit); ++k) {
            paint_stone(painter, pile.index, k, stack.centre(k, foot), radius,
                        k < target ? pile.role : Role::leaving);
        }
        first += weight(bit);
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
    const Painter::Scope whole = painter.group("pointer", wedge.tip);
    painter.add("pointer", Layer::shape, wedge);
    if (panel.pointer.empty()) return;
    painter.text("pointer/name", panel.pointer, label, {Face::mono_bold, 32, wedge.color});
}

void paint_stack(Painter& painter, const Pile& pile, Rect slot, const Stacking& stack, bool named) {
    const Theme& colors = painter.colors();
    const float x = slot.centre().x;
    const float floor = slot.bottom() - under_stacks;
    const Painter::Scope whole = painter.group(keys::pile(pile.index), {x, floor});
    paint_stones(painter, pile, {x, floor}, stack);
    painter.region(key_of(pile, "region"),
                   {slot.x + 1, slot.y - 6, slot.w - 2, floor + 142 - slot.y},
                   trace::Part{pile.index});

    const Rect box = Rect::around({x, floor + 54}, std::min(slot.w - 10, 128.0F), 80);
    painter.chip(key_of(pile, "box"), box, marked_role(pile));
    painter.text(
        keys::pile_size(pile.index), pile.unknown ? "?" : std::to_string(pile.size), box.centre(),
        {Face::mono_bold, slot.w < 100 ? 34.0F : 48.0F,
         pile.role == Role::dimmed ? colors.muted : colors.ink, Align::centre, box.w - 14});
    if (!named) return;
    painter.text(key_of(pile, "name"), fmt::format("pile {}", pile.index), {x, floor + 116},
                 {Face::sans, 24, colors.muted, Align::centre, slot.w - 8});
}

/// Its stones are rings, since they are only a thought.
void paint_target_stack(Painter& painter, const TargetPile& target, Rect slot,
                        const Stacking& stack) {
    const Theme& colors = painter.colors();
    const std::string key = keys::target_pile();
    const Point foot{slot.centre().x, slot.bottom() - under_stacks};
    const Painter::Scope whole = painter.group(fmt::format("{}/{}", key, target.pile), foot);
    for (Count k = 0; k < target.size; ++k) {
        const float side = stack.pitch * 0.86F;
        painter
            .add(fmt::format("{}/{}/{}", key, target.pile, k), Layer::stone,
                 Box{Rect::around(stack.centre(k, foot), side, side), side / 2,
                     colors.wash(Role::focus), colors.focus, side > 32 ? 3.0F : 2.0F})
            .motion.delay = static_cast<float>(k) / static_cast<float>(target.size);
    }
    const Rect box = Rect::around(foot + Point{0, 54}, std::min(slot.w - 10, 128.0F), 80);
    std::get<Box>(painter.chip(key + "/box", box, Role::focus).shape).dashed = true;
    painter.text(
        keys::target_size(), std::to_string(target.size), box.centre(),
        {Face::mono_bold, slot.w < 100 ? 34.0F : 48.0F, colors.focus, Align::centre, box.w - 14});
    painter.text(key + "/name", "target", foot + Point{0, 116},
                 {Face::sans, 24, colors.focus, Align::centre, slot.w - 8});
    painter.text(key + "/verdict", target.verdict.text, foot + Point{0, 154},
                 {Face::sans_bold, 28, colors.of(target.verdict.role), Align::centre, slot.w});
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
    const float width = std::min(area.w / most_slots(panel), 220.0F);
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
        paint_stack(painter, pile, slot, stack, panel.named);
        if (panel.beside && panel.beside->pile == pile.index)
            paint_target_stack(painter, *panel.beside, slots.cut_left(width), stack);
        if (step.pointer != pile.index) continue;
        const Point tip{slot.centre().x, slot.bottom() - 58};
        paint_pointer(painter, panel, {tip, tip + Point{0, 24}, 32}, tip + Point{0, 38});
    }
    return true;
}

/// A name and a number, over a track for a bar.
struct BarPlace {
    BarPlace(Rect slot, Count tallest)
        : roomy(slot.h > 100),
          y(slot.centre().y - (roomy ? 22.0F : 15.0F)),
          track{slot.x, y + (roomy ? 26.0F : 20.0F), slot.w, roomy ? 30.0F : 18.0F},
          scale(static_cast<double>(std::max<Count>(tallest, 1))) {}

    /// The smallest pile must not look like an empty one.
    float length(Count stones) const {
        const double share = std::min(static_cast<double>(stones) / scale, 1.0);
        return stones == 0 ? 0 : std::max(4.0F, track.w * static_cast<float>(share));
    }
    Rect bar(Count stones) const { return {track.x, track.y, length(stones), track.h}; }

    bool roomy;
    float y;
    Rect track;
    double scale;
};

void paint_bar_words(Painter& painter, const std::string& key, const Span& name, const Span& size,
                     const BarPlace& place) {
    const Theme& colors = painter.colors();
    const Rect& track = place.track;
    const float room = track.w - painter.fonts().width(Face::sans, 22, name.text) - 20;
    painter.add(key + "/track", Layer::card, Box{track, 4, colors.panel});
    painter.text(key + "/name", name.text, {track.x, place.y},
                 {Face::sans, 22, colors.of(name.role), Align::left});
    painter.text(
        key + "/size", size.text, {track.right(), place.y},
        {Face::mono_bold, place.roomy ? 32.0F : 26.0F, colors.of(size.role), Align::right, room});
}

void paint_bar(Painter& painter, const Pile& pile, Rect slot, Count tallest) {
    const Theme& colors = painter.colors();
    const BarPlace place(slot, tallest);
    const Painter::Scope whole = painter.group(keys::pile(pile.index), slot.centre());
    painter.region(key_of(pile, "region"), slot.inset(-6, 0), trace::Part{pile.index});
    paint_bar_words(painter, keys::pile(pile.index),
                    {fmt::format("pile {}", pile.index), Role::dimmed},
                    {std::to_string(pile.size), pile.role}, place);
    const auto [low, high] = std::minmax({pile.size, pile.target.value_or(pile.size)});
    const Rect kept = place.bar(low);
    painter.add(key_of(pile, "bar"), Layer::shape, Box{kept, 2, stone_color(pile.role, colors)});
    if (low == high) return;
    const float width = std::max(6.0F, place.length(high) - kept.w);
    const Color fill = high == pile.size ? stone_color(Role::leaving, colors) : Color{};
    painter
        .add(key_of(pile, "bar/change"), Layer::stone,
             Box{{kept.right(), kept.y, width, kept.h}, 2, fill, colors.odd, 2, true})
        .motion.away = {0, -20};
}

void paint_target_bar(Painter& painter, const TargetPile& target, Rect slot, Count tallest) {
    const Theme& colors = painter.colors();
    const std::string key = keys::target_pile();
    const BarPlace place(slot, tallest);
    const Painter::Scope whole =
        painter.group(fmt::format("{}/{}", key, target.pile), slot.centre());
    const std::string& verdict = target.verdict.text;
    paint_bar_words(painter, key, {verdict.empty() ? "target" : verdict, Role::focus},
                    {std::to_string(target.size), Role::focus}, place);
    painter.add(key + "/bar", Layer::shape,
                Box{place.bar(target.size), 2, colors.wash(Role::focus), colors.focus, 2});
}

void paint_as_bars(Painter& painter, const PilesPanel& panel, Rect area, const Step& step) {
    painter.fold("pile/");
    const float height = std::min(area.h / most_slots(panel), 150.0F);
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
        if (panel.beside && panel.beside->pile == pile.index)
            paint_target_bar(painter, *panel.beside, slots.cut_top(height), panel.tallest);
        if (step.pointer != pile.index) continue;
        const Point tip{slot.x - 8, slot.centre().y + (height > 100 ? 19.0F : 14.0F)};
        paint_pointer(painter, panel, {tip, tip - Point{20, 0}, 26}, tip - Point{34, 5});
    }
}

}  // namespace

Demand demand(const PilesPanel& panel, const View& view) {
    const bool few_and_small = most_slots(panel) <= 4 && panel.tallest <= 16;
    const float for_stacks = view.shape == CanvasShape::tall ? 0 : 73 * most_slots(panel);
    const float least_height = std::max(440.0F, 94 + 62 * most_slots(panel));
    const float height = std::max(600.0F, least_height);
    return {few_and_small ? 440.0F : std::max(524.0F, for_stacks), 2, height,
            height - least_height};
}

void paint(Painter& painter, const PilesPanel& panel, Rect area, const Step& step) {
    const Painter::Scope whole = painter.group("piles", area.centre());
    const Rect badge =
        Rect::around(area.cut_bottom(80).centre(), std::min(area.w - 24, 620.0F), 80);
    area.cut_bottom(14);
    paint_badge(painter, panel.badge, panel.badge_role, badge);
    if (panel.piles.empty()) {
        painter.text("piles/none", "no piles", area.centre(),
                     {Face::sans, 32, painter.colors().muted});
    } else if (!paint_as_stacks(painter, panel, area, step)) {
        paint_as_bars(painter, panel, area.inset(12, 0), step);
    }
}

}  // namespace nimstep::scene
