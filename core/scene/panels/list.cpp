// A list of short entries, the current one marked.

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {

using namespace trace;

Demand demand(const ListPanel&) { return {470, 0}; }

void paint(Painter& painter, const ListPanel& panel, Rect area, const Step&) {
    const Theme& colors = painter.colors();
    painter.card("list", area);
    Rect rows = area.inset(12, 14);
    painter.text("list/heading", panel.heading, {rows.x + 16, rows.cut_top(56).centre().y},
                 {text::Face::sans, 26, colors.muted, Align::left, rows.w - 32});
    const float pitch = rows.h / ListPanel::most_entries;
    for (std::size_t i = 0; i < panel.entries.size(); ++i) {
        const ListEntry& entry = panel.entries[i];
        const std::string key = "list/entry/" + entry.key;
        const Rect row = rows.cut_top(pitch);
        const Point at{row.x + 72, row.centre().y - (entry.detail.empty() ? 0.0F : 17.0F)};
        const float room = row.right() - at.x - 12;
        if (panel.current == i) {
            painter.add("list/current", Layer::band, Box{row, 10, colors.wash(Role::focus)});
        }
        painter.text(key, entry.label, at - Point{16, 0},
                     {text::Face::mono, 24, colors.muted, Align::right, 52});
        painter.spans(key + "/words", entry.words, at,
                      {text::Face::sans, 28, colors.ink, Align::left, room});
        painter.spans(key + "/detail", entry.detail, at + Point{0, 36},
                      {text::Face::sans, 24, colors.muted, Align::left, room});
    }
}

}  // namespace nimstep::scene
