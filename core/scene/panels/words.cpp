// The panels that are only words: tables and lists.

#include <algorithm>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {

using namespace text;
using namespace trace;
namespace {

/// A first column with no heading names the rows. Each name stands over its row, to save width.
std::size_t first_entry(const TablePanel& panel) {
    return !panel.headings.empty() && panel.headings.front().empty() ? 1 : 0;
}

}  // namespace

Demand demand(const TablePanel& panel) {
    return {std::max(460.0F, 136 * static_cast<float>(panel.headings.size()) + 48), 0};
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

Demand demand(const ListPanel&) { return {470, 0}; }

void paint(Painter& painter, const ListPanel& panel, Rect area, const Step&) {
    const Theme& colors = painter.colors();
    const Painter::Scope card = painter.card("list", area);
    Rect rows = area.inset(12, 14);
    painter.text("list/heading", panel.heading, {rows.x + 16, rows.cut_top(56).centre().y},
                 {text::Face::sans, 26, colors.muted, Align::left, rows.w - 32});
    const float pitch = std::min(rows.h / static_cast<float>(panel.slots), 170.0F);
    const float scale = pitch > 120 ? 1.2F : 1;
    for (std::size_t i = 0; i < panel.entries.size(); ++i) {
        const ListEntry& entry = panel.entries[i];
        const std::string key = keys::list_entry(entry.key);
        const Rect row = rows.cut_top(pitch);
        const Point at{row.x + 72, row.centre().y - (entry.detail.empty() ? 0.0F : 17.0F * scale)};
        const float room = row.right() - at.x - 12;
        if (panel.current == i)
            painter.add("list/current", Layer::band, Box{row, 10, colors.wash(Role::focus)});
        const Painter::Scope whole = painter.group(key, row.centre());
        if (!entry.button.empty())
            painter.region(key + "/region", row, subject::Button{entry.button});
        painter.text(key, entry.label, at - Point{16, 0},
                     {text::Face::mono, 24, colors.muted, Align::right, 52});
        painter.spans(key + "/words", entry.words, at,
                      {text::Face::sans, std::round(28 * scale), colors.ink, Align::left, room});
        painter.spans(key + "/detail", entry.detail, at + Point{0, 36 * scale},
                      {text::Face::sans, std::round(24 * scale), colors.muted, Align::left, room});
    }
}

}  // namespace nimstep::scene
