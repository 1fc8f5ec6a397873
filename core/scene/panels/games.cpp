// Games side by side: in each lane a pile under its rule, and the Nim pile of its value.

#include <algorithm>
#include <cmath>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float least_pitch = 15;

/// Stones in reading order, with room after each row for a split to open.
struct Rows {
    Rect area;
    Count across = 1;
    float pitch = 0;
    float top = 0;

    bool legible() const { return pitch >= least_pitch; }
    float radius() const { return pitch * 0.42F; }
    Point centre(Count number) const {
        const Count row = number / across;
        return {area.x + pitch * (static_cast<float>(number % across) + 0.5F),
                top + pitch * (static_cast<float>(row) + 0.5F)};
    }
};

/// The arrangement in which that many stones are largest; one row, if they are large enough so.
Rows rows_for(Count stones, Rect area) {
    Rows best{area};
    for (float rows = 1; rows <= 8 && best.pitch < 26; ++rows) {
        const float across = std::max(1.0F, std::ceil(static_cast<float>(stones) / rows));
        const float pitch = std::min({68.0F, area.w / (across + 1), area.h / rows});
        if (pitch > best.pitch && pitch >= least_pitch)
            best = {area, static_cast<Count>(across), pitch, area.centre().y - pitch * rows / 2};
    }
    return best;
}

std::string lane_key(const Lane& lane, std::string_view part) {
    return fmt::format("lane/{}/{}", lane.index, part);
}

void paint_number(Painter& painter, const std::string& key, std::string text, Rect area,
                  Role role) {
    painter.text(key, std::move(text), {area.x, area.centre().y},
                 {Face::mono_bold, std::min(36.0F, std::max(22.0F, area.h * 0.7F)),
                  painter.colors().of(role), Align::left, area.w});
}

/// What can be clicked stays put while a split opens, or the preview would flicker.
void paint_targets(Painter& painter, const Lane& lane, const Rows& rows) {
    for (Count k = 0; rows.legible() && k <= lane.size; ++k) {
        Item& halo = painter.region(lane_key(lane, fmt::format("halo/{}", k)),
                                    Rect::around(rows.centre(k), rows.pitch, rows.pitch),
                                    trace::Part{.pile = lane.index, .stone = k});
        std::get<Box>(halo.shape).radius = rows.pitch / 2;
        if (!lane.has_gaps || k == 0 || k == lane.size) continue;
        painter.region(
            lane_key(lane, fmt::format("gap/{}", k)),
            Rect::around(rows.centre(k) - Point{rows.pitch / 2, 0}, rows.pitch * 0.4F, rows.pitch),
            trace::Part{.pile = lane.index, .gap = k});
    }
}

void paint_game(Painter& painter, const Lane& lane, const Rows& rows) {
    const Painter::Scope game =
        painter.group(keys::lane_stones(lane.index), {rows.area.x, rows.area.centre().y});
    const Count second_part = lane.size - lane.split_off;
    const Count first_part = second_part - lane.taken;
    if (!rows.legible() || lane.size == 0) {
        std::string text = std::to_string(lane.size);
        if (first_part < lane.size) text = fmt::format("→ {}", first_part);
        if (lane.split_off > 0) text += fmt::format(" + {}", lane.split_off);
        if (rows.legible())
            return paint_number(painter, lane_key(lane, "number"), "empty", rows.area,
                                Role::dimmed);
        return paint_number(painter, lane_key(lane, "number"), text, rows.area, lane.role);
    }
    for (Count k = 0; k < lane.size; ++k) {
        const bool apart = lane.taken == 0 && k >= second_part;
        paint_stone(painter, lane.origin.pile, lane.origin.stone + k,
                    rows.centre(k) + Point{apart ? rows.pitch * 0.8F : 0, 0}, rows.radius(),
                    k >= first_part && k < second_part ? Role::leaving : lane.role);
    }
}

void paint_nim_pile(Painter& painter, const Lane& lane, const Rows& rows) {
    const Painter::Scope pile =
        painter.group(keys::lane_nim_pile(lane.index), {rows.area.x, rows.area.centre().y});
    const Theme& colors = painter.colors();
    const Count value = lane.value.value_or(0);
    const Count target = lane.target.value_or(value);
    if (!rows.legible() || std::max(value, target) == 0) {
        const std::string text = rows.legible() ? "empty" : std::to_string(target);
        return paint_number(painter, lane_key(lane, "nim/number"), text, rows.area,
                            rows.legible() ? Role::dimmed : lane.role);
    }
    for (Count k = 0; k < std::max(value, target); ++k) {
        const Point centre = rows.centre(k);
        const Color fill = k < target ? colors.literal : stone_color(Role::leaving, colors);
        Item& stone = painter.disc(lane_key(lane, fmt::format("nim/{}", k)), centre, rows.radius(),
                                   k < value ? fill : Color{});
        if (k < value && k >= target) stone.motion.away = {0, -50};
        if (k < std::min(value, target)) continue;
        Box& disc = std::get<Box>(stone.shape);
        disc.outline = colors.odd;
        disc.line_width = 2;
        disc.dashed = true;
    }
}

Prose value_label(Painter& painter, const Lane& lane) {
    constexpr Count longest = 99'999;
    if (!lane.value) return {{"value "}, {"?"}};
    if (std::max(*lane.value, lane.target.value_or(0)) > longest) {
        painter.fold(lane_key(lane, "value"));
        return {{lane.target ? "new value" : "value"}};
    }
    Prose label{{"value "}, {std::to_string(*lane.value)}};
    if (lane.target)
        label.insert(label.end(), {{" → "}, {std::to_string(*lane.target), Role::focus}});
    return label;
}

/// The most that fits of what there is to say.
std::string lane_name(const Painter& painter, const Lane& lane, float room) {
    std::string name = fmt::format("pile {} · {}", lane.index, lane.rule);
    const std::string with_size =
        lane.size < 1000
            ? fmt::format("pile {} has {} · {}", lane.index, counted(lane.size, "stone"), lane.rule)
            : name;
    const std::string with_moves = fmt::format("{}: {}", name, lane.moves);
    for (const std::string& words : {lane.moves.empty() ? with_size : with_moves, with_size}) {
        if (painter.fonts().width(Face::sans, 22, words) < room) return words;
    }
    return name;
}

void paint_lane(Painter& painter, const GamesPanel& panel, const Lane& lane, Rect slot,
                bool clickable) {
    const Theme& colors = painter.colors();
    const bool roomy = slot.h > 130;
    const std::string key = fmt::format("lane/{}", lane.index);
    const Painter::Scope whole = painter.group(key, slot.centre());
    painter.chip(key, slot, lane.role == Role::focus ? Role::focus : Role::plain);

    Rect left = slot.inset(20, roomy ? 14 : 5);
    Rect right = left.cut_right(panel.has_values ? std::round(left.w * 0.32F) : 0);
    const Rect between = left.cut_right(std::round(slot.w * 0.07F));
    const float label_height = roomy ? 44 : 30;
    const float y = left.cut_top(label_height).centre().y;
    right.cut_top(label_height);

    const float size = roomy ? 30 : 24;
    const float room = left.w + between.w - 20;
    {
        const Painter::Scope name = painter.group(lane_key(lane, "name"), {left.x, y});
        painter.text(lane_key(lane, "name"), lane_name(painter, lane, room), {left.x, y},
                     {Face::sans, size, colors.ink, Align::left, room});
    }

    // One more place than there are stones, for a click to add one.
    const Rows game = rows_for(std::max(panel.largest_size, panel.largest_size + 1), left);
    paint_game(painter, lane, game);
    if (clickable) {
        painter.region(lane_key(lane, "region"), slot, trace::Part{lane.index});
        paint_targets(painter, lane, game);
    }

    if (!panel.has_values) return;
    painter.spans(
        lane_key(lane, "value"), value_label(painter, lane), {right.x, y},
        {Face::sans_bold, size, lane.value ? colors.literal : colors.muted, Align::left, right.w});
    if (!lane.value) return;
    const Point tip{between.right() - 14, left.centre().y};
    painter.line(lane_key(lane, "arrow"), {between.x + 8, tip.y}, tip - Point{10, 0}, colors.muted,
                 3);
    painter.add(lane_key(lane, "arrow/head"), Layer::shape,
                Wedge{tip, tip - Point{14, 0}, 16, colors.muted});
    const Count most = std::max({panel.largest_value, *lane.value, lane.target.value_or(0)});
    paint_nim_pile(painter, lane, rows_for(most, right));
}

}  // namespace

Demand demand(const GamesPanel& panel) {
    const auto lanes = static_cast<float>(std::max<std::size_t>(panel.lanes.size(), 1));
    return {panel.folded > 0 && !panel.note.empty() ? 880.0F : 700.0F, 4, 138 + 150 * lanes,
            58 + 70 * lanes};
}

void paint(Painter& painter, const GamesPanel& panel, Rect area, const Step& step) {
    const Theme& colors = painter.colors();
    const Painter::Scope whole = painter.group("games", area.centre());
    const Rect badge = Rect::around(area.cut_bottom(72).centre(), std::min(area.w, 680.0F), 72);
    paint_badge(painter, panel.badge, panel.badge_role, badge);

    Prose note = panel.note;
    if (panel.folded > 0) {
        const std::string rest = "and " + counted(panel.folded, "more pile");
        note.insert(note.begin(), {note.empty() ? rest : rest + " · ", Role::dimmed});
    }
    const bool is_low = area.h < 500;
    const Rect under = area.cut_bottom(is_low ? (note.empty() ? 8.0F : 40.0F) : 66.0F);
    painter.spans("lanes/note", note, under.centre(),
                  {Face::sans, 28, colors.ink, Align::centre, under.w});
    if (panel.lanes.empty()) {
        painter.text("lanes/none", "no piles", area.centre(), {Face::sans, 32, colors.muted});
        return;
    }
    const auto count = static_cast<float>(panel.lanes.size());
    const float pitch = std::floor(std::min(area.h / count, count == 1 ? 320.0F : 230.0F));
    Rect slots = Rect::around(area.centre(), area.w, pitch * count);
    for (const Lane& lane : panel.lanes)
        paint_lane(painter, panel, lane, slots.cut_top(pitch).inset(0, pitch > 130 ? 7 : 3),
                   step.piles.has_value());
}

}  // namespace nimstep::scene
