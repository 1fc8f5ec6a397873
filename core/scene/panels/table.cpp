// A few rows of short entries under their headings, and a note.

#include <algorithm>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {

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
    painter.card(panel.key, area);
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

}  // namespace nimstep::scene
