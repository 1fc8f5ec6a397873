// The panels that are only words: tables and lists.

#include <algorithm>

#include "core/scene/panels/painters.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {

using namespace text;
using namespace trace;
namespace {

constexpr float list_margins = 84;
constexpr float least_entry_pitch = 84;

/// A first column with no heading names the rows. Each name stands over its row, to save width.
std::size_t first_entry(const TablePanel& panel) {
    return !panel.headings.empty() && panel.headings.front().empty() ? 1 : 0;
}

/// One that is too long for its line goes on below.
void paint_detail(Painter& painter, const std::string& key, const Prose& detail, Point at,
                  TextStyle style) {
    if (painter.fonts().width(style.face, smallest_text, plain_text(shortened(detail))) <=
        style.room)
        return painter.spans(key, detail, at, style);
    style.size = smallest_text;
    const std::vector<Prose> lines =
        wrap(detail, {style.face, style.size, style.room}, painter.fonts());
    painter.paragraph(
        key, lines,
        at + Point{0, Painter::line_pitch(style.size) * static_cast<float>(lines.size() - 1) / 2},
        style);
}

}  // namespace

Demand demand(const TablePanel& panel) {
    const auto rows = static_cast<float>(panel.rows.size());
    return {
        std::max(460.0F, 136 * static_cast<float>(panel.headings.size()) + 48), 0,
        (panel.note.empty() ? 136.0F : 286.0F) + (first_entry(panel) > 0 ? 120.0F : 84.0F) * rows,
        24 * rows};
}

void paint(Painter& painter, const TablePanel& panel, Rect area, const Step& /*step*/) {
    const Theme& colors = painter.colors();
    const Painter::Scope card = painter.card(panel.key, area);
    area = area.inset(24, 24);
    if (!panel.note.empty())
        painter.note(panel.key + "/note", panel.note, area.cut_bottom(150), 28);

    const std::size_t first = first_entry(panel);
    const bool named = first > 0;
    const float width =
        area.w / static_cast<float>(std::max<std::size_t>(panel.headings.size() - first, 1));
    Rect headings = area.cut_top(76);
    painter.line(panel.key + "/rule", {area.x, area.y}, {area.right(), area.y}, colors.muted, 2);
    for (std::size_t i = first; i < panel.headings.size(); ++i) {
        painter.text(fmt::format("{}/heading/{}", panel.key, i), panel.headings[i],
                     headings.cut_left(width).centre(),
                     {text::Face::sans, 30, colors.muted, Align::centre, width - 12});
    }

    area.cut_top(12);
    const auto count = static_cast<float>(std::max<std::size_t>(panel.rows.size(), 1));
    const float pitch = std::min(named ? 140.0F : 116.0F, area.h / count);
    const float size = std::min(named ? 38.0F : 46.0F, pitch * 0.55F);
    for (std::size_t r = 0; r < panel.rows.size(); ++r) {
        const TableRow& row = panel.rows[r];
        const std::string key = fmt::format("{}/row/{}", panel.key, r);
        Rect cells = area.cut_top(pitch);
        if (row.role != Role::plain) painter.chip(key, cells.inset(0, pitch * 0.08F), row.role);
        if (named) {
            const Rect name = cells.inset(0, pitch * 0.14F).cut_top(pitch * 0.28F);
            painter.text(key + "/name", row.cells.front().text, name.centre(),
                         {text::Face::sans, 26, colors.muted, Align::centre, name.w});
            cells.cut_top(pitch * 0.3F);
        }
        for (std::size_t i = first; i < row.cells.size(); ++i) {
            painter
                .text(fmt::format("{}/{}", key, i), row.cells[i].text,
                      cells.cut_left(width).centre(),
                      {text::Face::mono_bold, size, colors.of(row.cells[i].role), Align::centre,
                       width - 16})
                .motion.delay = static_cast<float>(r) / count;
        }
    }
}

// A list of short entries, the current one marked.

Demand demand(const ListPanel& panel, const View& view) {
    // On the other canvases it is a strip over the rest, and scrolls.
    if (view.shape == CanvasShape::wide) return {470, 0, 746};
    const auto slots = static_cast<float>(
        std::min<std::size_t>(panel.slots, view.shape == CanvasShape::tall ? 3 : 1));
    return {1000, 0, list_margins + least_entry_pitch * slots, least_entry_pitch * (slots - 1)};
}

void paint(Painter& painter, const ListPanel& panel, Rect area, const Step&) {
    const Theme& colors = painter.colors();
    const Painter::Scope card = painter.card("list", area);
    Rect rows = area.inset(12, 14);
    painter.text("list/heading", panel.heading, {rows.x + 16, rows.cut_top(56).centre().y},
                 {text::Face::sans, 26, colors.muted, Align::left, rows.w - 32});
    const std::size_t room =
        std::max<std::size_t>(static_cast<std::size_t>(rows.h / least_entry_pitch + 0.02F), 1);
    const std::size_t shown = std::min(panel.slots, room);
    const std::size_t first = first_in_view(std::max(panel.entries.size(), shown), shown,
                                            panel.current.value_or(panel.entries.size()));
    const float pitch = std::min(rows.h / static_cast<float>(shown), 170.0F);
    if (shown < panel.entries.size()) painter.fold("list/");
    const float scale = pitch > 120 ? 1.2F : 1;
    for (std::size_t i = first; i < std::min(panel.entries.size(), first + shown); ++i) {
        const ListEntry& entry = panel.entries[i];
        const std::string key = keys::list_entry(entry.key);
        const Rect row = rows.cut_top(pitch);
        const Point at{row.x + 72, row.centre().y - (entry.detail.empty() ? 0.0F : 17.0F * scale)};
        const float width = row.right() - at.x - 12;
        if (panel.current == i)
            painter.add("list/current", Layer::band, Box{row, 10, colors.wash(Role::focus)});
        const Painter::Scope whole = painter.group(key, row.centre());
        if (!entry.button.empty())
            painter.region(key + "/region", row, subject::Button{entry.button});
        painter.text(key, entry.label, at - Point{16, 0},
                     {text::Face::mono, 24, colors.muted, Align::right, 52});
        painter.spans(key + "/words", entry.words, at,
                      {text::Face::sans, std::round(28 * scale), colors.ink, Align::left, width});
        paint_detail(painter, key + "/detail", entry.detail, at + Point{0, 36 * scale},
                     {text::Face::sans, std::round(24 * scale), colors.muted, Align::left, width});
    }
}

}  // namespace nimstep::scene
