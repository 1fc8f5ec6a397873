// Cells for the learner to fill in.

#include <algorithm>

#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;

namespace {

constexpr float work_label_width = 190;

void paint_work_cell(Painter& painter, const WorkPanel& panel, Slot slot, Rect rect) {
    const Theme& colors = painter.colors();
    const std::string key = fmt::format("work/{}/{}", slot.row, slot.column);
    const bool wrong = panel.wrong == slot;
    const std::optional<Count> entry = panel.at(slot).entry;

    painter.add(key, Layer::band,
                Box{rect, 10, wrong ? colors.wash(Role::focus) : colors.ground,
                    wrong ? colors.focus : colors.muted.faded(0.6F), wrong ? 4.0F : 2.0F, !entry});
    painter.region(key + "/region", rect, Part{.slot = slot});
    if (!entry) return;
    const float size = std::min(54.0F, rect.h * 0.7F);
    painter.text(key + "/entry", std::to_string(*entry), rect.centre(),
                 {*entry == 0 ? Face::mono : Face::mono_bold, size, colors.ink});
    if (!wrong) return;
    const Point arm{size * 0.45F, -size * 0.4F};
    painter.line(key + "/strike", rect.centre() - arm, rect.centre() + arm, colors.focus, 4);
}

}  // namespace

Demand demand(const WorkPanel& panel) {
    return {work_label_width + 56 + 84 * static_cast<float>(panel.headings.size()), 3,
            188 + 100 * static_cast<float>(panel.rows.size()),
            40 * static_cast<float>(panel.rows.size())};
}

void paint(Painter& painter, const WorkPanel& panel, Rect area, const Step& /*step*/) {
    const Theme& colors = painter.colors();
    const Painter::Scope card = painter.card("work", area);
    area = area.inset(28, 16);
    if (!panel.note.empty()) painter.note("work/note", panel.note, area.cut_bottom(92), 30);
    const auto columns = static_cast<float>(panel.headings.size());
    const auto rows = static_cast<float>(panel.rows.size());
    const float width = std::min(128.0F, (area.w - work_label_width) / columns);
    const float height = std::min(120.0F, (area.h - 64) / rows);
    area = Rect::around(area.centre(), work_label_width + width * columns, 64 + height * rows);

    const auto label = [&](const std::string& key, const std::string& words, Rect& line,
                           Color color) {
        const Rect place = line.cut_left(work_label_width);
        painter.text(key, words, {place.right() - 24, place.centre().y},
                     {Face::sans, 36, color, Align::right, place.w - 24});
    };
    Rect headings = area.cut_top(64);
    label("work/corner", panel.corner, headings, colors.muted);
    for (std::size_t i = 0; i < panel.headings.size(); ++i) {
        painter.text(fmt::format("work/heading/{}", i), panel.headings[i],
                     headings.cut_left(width).centre(),
                     {Face::sans, 32, colors.muted, Align::centre, width});
    }
    for (std::size_t row = 0; row < panel.rows.size(); ++row) {
        const std::string key = fmt::format("work/row/{}", row);
        Rect line = area.cut_top(height);
        if (panel.rows[row].ruled)
            painter.line(key + "/rule", {line.x, line.y}, {line.right(), line.y}, colors.muted, 2);
        label(key, panel.rows[row].label, line, colors.ink);
        for (int column = static_cast<int>(columns) - 1; column >= 0; --column)
            paint_work_cell(painter, panel, {row, column}, line.cut_left(width).inset(7, 9));
    }
}

}  // namespace nimstep::scene
