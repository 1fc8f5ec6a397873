#include "core/scene/stage/heading.hpp"

#include "core/scene/typeset.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float status_size = 28;

Prose status_of(const Place& place, const Prompt& prompt) {
    if (!prompt.status.empty() || place.chapter_title.empty()) return prompt.status;
    return {{place.chapter_number == 0
                 ? place.chapter_title
                 : fmt::format("{} · {}", place.chapter_number, place.chapter_title)}};
}

/// Gives its width.
float paint_status(Painter& painter, const Place& place, const Prompt& prompt, Point at,
                   Align align) {
    const Prose status = status_of(place, prompt);
    const float size = painter.view().shape == CanvasShape::wide ? status_size : 32;
    const float width = painter.fonts().width(Face::sans, size, plain_text(status));
    painter.paragraph("chapter", {&status, 1}, at,
                      {Face::sans, size, painter.colors().muted, align});
    if (prompt.status_is_button) {
        const Point centre = align == Align::right ? at - Point{width / 2, 0} : at;
        painter.region("chapter/region", Rect::around(centre, width + 32, 52),
                       subject::Button{std::string(status_button)});
    }
    return width;
}

/// Where the canvas is narrow, a long one takes two lines.
void paint_title(Painter& painter, const Step& step, Point at, TextStyle style) {
    constexpr float least_on_one_line = 30;
    const Prose title = step.heading.empty() ? unmarked(step.place.title) : step.heading;
    if (painter.fonts().width(style.face, least_on_one_line, plain_text(title)) > style.room) {
        for (style.size = 34; style.size >= smallest_text; style.size -= 2) {
            if (const auto lines =
                    fit(title, {style.face, style.size, style.room, 2}, painter.fonts()))
                return painter.paragraph("title", *lines, at - Point{0, 4}, style);
        }
    }
    if (!step.heading.empty()) return painter.paragraph("title", {&title, 1}, at, style);
    painter.text("title", step.place.title, at, style);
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

void paint_heading(Painter& painter, const Step& step, const Prompt& prompt, Rect area) {
    const Color ink = painter.colors().ink;
    if (painter.view().shape == CanvasShape::tall) {
        const float x = area.centre().x;
        paint_status(painter, step.place, prompt, {x, area.y + 132}, Align::centre);
        return paint_title(painter, step, {x, area.y + 66},
                           {Face::sans_bold, 56, ink, Align::centre, area.w - 32});
    }
    const float width =
        paint_status(painter, step.place, prompt, {area.right(), area.y + 75}, Align::right);
    paint_title(painter, step, {area.x, area.y + 70},
                {Face::sans_bold, 44, ink, Align::left, area.w - width - 40});
}

}  // namespace nimstep::scene
