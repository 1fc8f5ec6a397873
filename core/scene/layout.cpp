#include "core/scene/layout.hpp"

#include <cmath>
#include <utility>
#include <vector>

#include "core/scene/controls.hpp"
#include "core/scene/fitting.hpp"
#include "core/scene/narration.hpp"
#include "core/scene/panels/painters.hpp"

namespace nimstep::scene {

using namespace text;
using namespace trace;

namespace {

constexpr float panel_gap = 24;

void paint_heading(Painter& painter, const Place& place, const Prompt& prompt, Rect area) {
    const Theme& colors = painter.colors();
    const Point corner{area.right(), area.y + 75};
    Prose status = prompt.status;
    if (status.empty() && !place.chapter_title.empty()) {
        status = {{fmt::format("{} · {}", place.chapter_number, place.chapter_title)}};
    }
    const float width = painter.fonts().width(Face::sans, 28, plain_text(status));
    painter.paragraph("chapter", {&status, 1}, corner,
                      {Face::sans, 28, colors.muted, Align::right});
    if (prompt.status_is_button) {
        painter.region("chapter/region", Rect::around(corner - Point{width / 2, 0}, width + 32, 52),
                       subject::Button{std::string(status_button)});
    }
    painter.text("title", place.title, {area.x, area.y + 70},
                 {Face::sans_bold, 44, colors.ink, Align::left, area.w - width - 40});
}

void paint_panels(Painter& painter, const Step& step, Rect area) {
    std::vector<std::pair<const Panel*, Demand>> shown;
    Demand all;
    for (const Panel& panel : step.panels) {
        if (painter.view().hide_listing && std::holds_alternative<CodePanel>(panel)) continue;
        const Demand wanted = std::visit([](const auto& kind) { return demand(kind); }, panel);
        shown.emplace_back(&panel, wanted);
        all = {all.width + wanted.width + panel_gap, all.stretch + wanted.stretch};
    }
    const float spare = area.w + panel_gap - all.width;
    for (const auto& [panel, wanted] : shown) {
        const float extra = all.stretch > 0 ? spare * wanted.stretch / all.stretch
                                            : spare / static_cast<float>(shown.size());
        const Rect slot = area.cut_left(std::round(wanted.width + extra));
        area.cut_left(panel_gap);
        std::visit([&](const auto& kind) { paint(painter, kind, slot, step); }, *panel);
    }
}

void paint_offer(Painter& painter, const Offer& offer, Point at) {
    const Item& words = painter.text("offer", offer.sentence() + "  →", at,
                                     {Face::sans, 28, painter.colors().focus});
    painter.region("offer/region", bounds(words.shape).inset(-20, -11), subject::Offer{});
}

void paint_words(Painter& painter, const Step& step, const Prompt& prompt, Rect area) {
    const float x = area.centre().x;
    const Point last_line{x, area.bottom() - 36};
    if (prompt.ask.empty()) {
        const bool crowded = step.offer || !prompt.remark.empty();
        paint_narration(painter, step.narration, {x, area.y + (crowded ? 80.0F : 98.0F)}, 2);
        if (step.offer) return paint_offer(painter, *step.offer, last_line);
    } else {
        paint_narration(painter, prompt.ask, {x, area.y + 44}, 1);
        paint_controls(painter, prompt.controls, {x, area.y + 110});
    }
    painter.paragraph("remark", {&prompt.remark, 1}, last_line,
                      {.size = 30, .color = painter.colors().ink, .room = area.w});
}

}  // namespace

bool title_fits(std::string_view title, const Fonts& fonts) {
    return title.find('\n') == std::string_view::npos &&
           fonts.width(Face::sans_bold, 32, title) <= 1740;
}

Scene layout(const Step& step, const View& view, const Fonts& fonts, const Prompt& prompt) {
    Painter painter(view, fonts);
    Rect area = canvas.inset(64, 0);
    paint_heading(painter, step.place, prompt, area.cut_top(128));
    const bool silent = view.hide_narration && prompt.ask.empty();
    const Rect words = area.cut_bottom(silent ? 56 : 206);
    if (!silent) paint_words(painter, step, prompt, words);
    paint_panels(painter, step, area);
    return std::move(painter).finish();
}

}  // namespace nimstep::scene
