#include "core/scene/screens/presenter_screen.hpp"

#include <algorithm>

#include "core/scene/stage/controls.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {
using text::Face, trace::Prose;
namespace {

constexpr Rect answer_place{1160, 566, 720, 150};
constexpr Rect notes_place{40, 736, 1840, 244};

/// Words at the largest size at which they fit, or else the smallest, of which only some lines do.
struct Fitted {
    Fitted(const Prose& words, Rect room, float largest, float smallest, const text::Fonts& fonts) {
        for (size = largest;; size -= 2) {
            lines = wrap(words, {Face::sans, size, room.w}, fonts);
            shown = static_cast<std::size_t>(room.h / Painter::line_pitch(size));
            if (lines.size() <= shown || size <= smallest) break;
        }
        shown = std::min(shown, lines.size());
    }

    float size = 0;
    std::vector<Prose> lines;
    std::size_t shown = 0;
};

Rect inside(Rect card) { return card.inset(24, 12); }

Fitted fitted_notes(const std::string& notes, const text::Fonts& fonts) {
    return {trace::unmarked(notes), inside(notes_place), 40, 30, fonts};
}

void paint_fitted(Painter& painter, const std::string& key, const Fitted& words, std::size_t first,
                  Rect card) {
    painter.add(key, Layer::card, Box{card, 16, painter.colors().panel});
    const Rect room = inside(card);
    const float height = Painter::line_pitch(words.size) * static_cast<float>(words.shown);
    painter.paragraph(key, std::span(words.lines).subspan(first, words.shown),
                      {room.x, room.y + height / 2},
                      {Face::sans, words.size, painter.colors().ink, Align::left});
}

void paint_notes(Painter& painter, const PresenterScreen& screen) {
    const Fitted notes = fitted_notes(screen.notes, painter.fonts());
    const std::size_t overflow = notes.lines.size() - notes.shown;
    const std::size_t first = std::min(screen.notes_scrolled, overflow);
    paint_fitted(painter, "notes", notes, first, notes_place);
    const TextStyle quiet{Face::sans, 24, painter.colors().muted};
    if (screen.notes.empty()) painter.text("notes/none", "No notes", notes_place.centre(), quiet);
    if (first < overflow)
        painter.text("notes/more", "Turn the wheel for more",
                     {notes_place.right() - 160, notes_place.bottom() - 8}, quiet);
}

void paint_top_line(Painter& painter, const PresenterScreen& screen) {
    const Theme& colors = painter.colors();
    if (screen.notice.empty()) {
        painter.text("place", screen.place, {40, 54},
                     {Face::sans_bold, 38, colors.ink, Align::left, 1400});
    } else {
        const Fitted notice(screen.notice, {0, 0, 1400, 90}, 32, smallest_text, painter.fonts());
        painter.paragraph("notice", std::span(notice.lines).first(notice.shown), {40, 54},
                          {Face::sans, notice.size, colors.ink, Align::left});
    }
    const Item& clock = painter.text("elapsed", screen.elapsed, {1730, 54},
                                     {Face::mono_bold, 56, colors.ink, Align::right});
    painter.region("elapsed/region", bounds(clock.shape).inset(-16, -12), subject::Button{"clock"});
    painter.text("time", screen.time_of_day, {1880, 60},
                 {Face::mono, 34, colors.muted, Align::right});
}

}  // namespace

Scene presenter_picture(const PresenterScreen& screen, const View& view, const text::Fonts& fonts) {
    const View wide{view.theme};
    Painter painter(wide, fonts);
    const Theme& colors = painter.colors();
    paint_top_line(painter, screen);
    painter.add("now", Layer::card, Box{PresenterScreen::now_place.inset(-4, -4), 6, colors.focus});
    painter.add("next", Layer::card,
                Box{PresenterScreen::next_place.inset(-3, -3), 6, colors.edge});
    painter.text("next/label", screen.next_label, {PresenterScreen::next_place.x, 116},
                 {Face::sans, 28, colors.muted, Align::left, PresenterScreen::next_place.w});
    if (!screen.answer.empty())
        paint_fitted(painter, "answer",
                     {screen.answer, inside(answer_place), 34, smallest_text, fonts}, 0,
                     answer_place);
    paint_notes(painter, screen);
    paint_controls(painter, screen.buttons, {wide_canvas.centre().x, 1030});
    return flattened(std::move(painter).finish());
}

std::size_t notes_overflow(const std::string& notes, const text::Fonts& fonts) {
    const Fitted fitted = fitted_notes(notes, fonts);
    return fitted.lines.size() - fitted.shown;
}

}  // namespace nimstep::scene
