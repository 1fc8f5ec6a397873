// One line of terms, each of which acts can name, with captions under them.

#include <algorithm>
#include <cmath>

#include "core/base/unicode.hpp"
#include "core/scene/panels/painters.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;
namespace {

constexpr float caption_size = 24;

bool is_enclosed(const Term& term) {
    return term.look == Term::Look::boxed || term.look == Term::Look::coin;
}

float text_width(const Painter& painter, const Term& term, float size) {
    return painter.fonts().width(Face::mono_bold, size, term.text);
}

float term_width(const Painter& painter, const Term& term, float size) {
    const float margin = term.look == Term::Look::coin ? 1.6F * size : 0.7F * size;
    const float own = text_width(painter, term, size) + (is_enclosed(term) ? margin : 0);
    return std::max(own, painter.fonts().width(Face::sans, caption_size, term.caption)) +
           0.45F * size;
}

float line_width(const Painter& painter, std::span<const Term> terms, float size) {
    float width = 0;
    for (const Term& term : terms) width += term_width(painter, term, size);
    return width;
}

void paint_term(Painter& painter, const Term& term, const std::string& key, Point at, float size) {
    const Theme& colors = painter.colors();
    const Rect box = Rect::around(at, text_width(painter, term, size) + 0.7F * size, 1.35F * size);
    if (term.look == Term::Look::unwritten) {
        if (!term.key.empty())
            painter.add(key + "/place", Layer::band, Box{box, 10, {}, colors.edge, 2, true});
        return;
    }
    const Point away = term.look == Term::Look::falling ? Point{-24, 56} : Point{};
    if (!term.caption.empty()) {
        painter
            .text(key + "/caption", term.caption, at + Point{0, 0.8F * size + 18},
                  {Face::sans, caption_size, colors.muted})
            .motion.away = away;
    }
    const Painter::Scope whole = painter.group(key, at);
    painter.text(key + "/text", term.text, at, {Face::mono_bold, size, colors.of(term.role)})
        .motion.away = away;
    if (term.look == Term::Look::boxed) painter.chip(key + "/box", box, term.role);
    if (term.look == Term::Look::coin) {
        painter.add(key + "/box", Layer::band,
                    Box{Rect::around(at, 1.5F * size, 1.5F * size), size, colors.edge,
                        colors.lit_stone, 4});
    }
}

}  // namespace

Demand demand(const FormulaPanel& panel, const View& view) {
    // At about the least size, with no fonts to ask.
    float width = 60;
    for (const Term& term : panel.terms) {
        const auto letters = [](const std::string& text) {
            return static_cast<float>(code_points(text).size());
        };
        width += std::max(16 * letters(shortened(term.text)) + (is_enclosed(term) ? 24.0F : 0.0F),
                          12.5F * letters(term.caption)) +
                 14;
    }
    return {view.shape == CanvasShape::wide ? 600 : std::max(width, 440.0F), 1,
            panel.terms.empty() ? 96.0F : 190.0F, 0, true};
}

void paint(Painter& painter, const FormulaPanel& panel, Rect area, const Step& /*step*/) {
    const Painter::Scope card = painter.card("formula", area);
    area = area.inset(20, 6);
    if (!panel.heading.empty())
        painter.note("formula/heading", panel.heading,
                     area.cut_top(panel.terms.empty() ? area.h : 44), 28);

    std::vector<Term> terms = panel.terms;
    if (line_width(painter, terms, 28) > area.w) {
        for (Term& term : terms) term.text = shortened(term.text);
    }
    float size = 54;
    while (size > smallest_text && line_width(painter, terms, size) > area.w) size -= 2;

    Rect line = Rect::around(area.centre() - Point{0, 16}, line_width(painter, terms, size), size);
    std::string key;
    for (const Term& term : terms) {
        // A sign belongs to the term before it.
        key = term.key.empty() ? fmt::format("{} {}", key, term.text) : term.key;
        paint_term(painter, term, keys::term(key),
                   line.cut_left(term_width(painter, term, size)).centre(), size);
    }
}

}  // namespace nimstep::scene
