#include "core/scene/layout.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/scene/footer.hpp"
#include "core/scene/painter.hpp"
#include "core/scene/panels/painters.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {

using namespace text;
using namespace trace;

namespace {

constexpr float panel_gap = 24;

constexpr float status_size = 28;

void paint_heading(Painter& painter, const Step& step, const Prompt& prompt, Rect area) {
    const Theme& colors = painter.colors();
    const Place& place = step.place;
    const Point corner{area.right(), area.y + 75};
    Prose status = prompt.status;
    if (status.empty() && !place.chapter_title.empty()) {
        status = {{place.chapter_number == 0
                       ? place.chapter_title
                       : fmt::format("{} · {}", place.chapter_number, place.chapter_title)}};
    }
    const float width = painter.fonts().width(Face::sans, status_size, plain_text(status));
    painter.paragraph("chapter", {&status, 1}, corner,
                      {Face::sans, status_size, colors.muted, Align::right});
    if (prompt.status_is_button) {
        painter.region("chapter/region", Rect::around(corner - Point{width / 2, 0}, width + 32, 52),
                       subject::Button{std::string(status_button)});
    }
    const Point start{area.x, area.y + 70};
    const TextStyle style{Face::sans_bold, 44, colors.ink, Align::left, area.w - width - 40};
    if (!step.heading.empty()) return painter.paragraph("title", {&step.heading, 1}, start, style);
    painter.text("title", place.title, start, style);
}

/// A panel, and any that stand under it.
struct PanelColumn {
    std::vector<std::pair<const Panel*, Demand>> panels;
    Demand wanted;
    bool is_main = false;
};

std::vector<PanelColumn> panel_columns(const Step& step, const View& view) {
    std::vector<PanelColumn> columns;
    for (std::size_t i = 0; i < step.panels.size(); ++i) {
        const Panel& panel = step.panels[i];
        if (view.hide_listing && std::holds_alternative<CodePanel>(panel)) continue;
        const Demand wanted = std::visit([](const auto& kind) { return demand(kind); }, panel);
        if (wanted.height == 0 || columns.empty()) columns.push_back({.wanted = wanted});
        columns.back().panels.emplace_back(&panel, wanted);
        columns.back().is_main |= step.main_panel == i;
    }
    return columns;
}

void paint_column(Painter& painter, const Step& step, const PanelColumn& column, Rect area) {
    for (std::size_t i = column.panels.size(); i-- > 0;) {
        const auto& [panel, wanted] = column.panels[i];
        const Rect slot = area.cut_bottom(i == 0 ? area.h : wanted.height);
        area.cut_bottom(16);
        std::visit([&](const auto& kind) { paint(painter, kind, slot, step); }, *panel);
    }
}

void paint_panels(Painter& painter, const Step& step, Rect area) {
    constexpr float main_weight = 4;
    const Painter::Scope stage = painter.group(std::string(stage_key), {});
    if (painter.view().hide_listing) painter.fold("variable/");

    std::vector<PanelColumn> columns = panel_columns(step, painter.view());
    Demand all;
    for (PanelColumn& column : columns) {
        if (column.is_main) column.wanted.stretch *= main_weight;
        all = {all.width + column.wanted.width + panel_gap, all.stretch + column.wanted.stretch};
    }
    const float spare = area.w + panel_gap - all.width;
    for (const PanelColumn& column : columns) {
        const float extra = all.stretch > 0 ? spare * column.wanted.stretch / all.stretch
                                            : spare / static_cast<float>(columns.size());
        paint_column(painter, step, column, area.cut_left(std::round(column.wanted.width + extra)));
        area.cut_left(panel_gap);
    }
}

}  // namespace

bool title_fits(std::string_view title, bool beside_chapter, const Fonts& fonts) {
    return title.find('\n') == std::string_view::npos &&
           fonts.width(Face::sans_bold, 32 * leeway, title) <=
               1740 - (beside_chapter ? chapter_room : 0);
}

bool chapter_fits(std::string_view name, const Fonts& fonts) {
    return name.find('\n') == std::string_view::npos &&
           fonts.width(Face::sans, status_size * leeway, name) <= chapter_room;
}

SceneTree compose(const Step& step, const View& view, const Fonts& fonts, const Prompt& prompt) {
    Painter painter(view, fonts);
    Rect area = canvas.inset(64, 0);
    paint_heading(painter, step, prompt, area.cut_top(title_strip));
    const bool asks =
        !prompt.ask.empty() || has_choices_in_footer(step) || (step.poll && !prompt.remark.empty());
    const bool silent = view.hide_narration && !asks;
    const Rect words = area.cut_bottom(silent ? 56 : footer_strip);
    if (!silent) paint_footer(painter, step, prompt, words);
    paint_panels(painter, step, area);
    return std::move(painter).finish();
}

}  // namespace nimstep::scene
