#include "core/scene/narration.hpp"

#include "core/scene/fitting.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {
namespace {

constexpr Measure usual{text::Face::sans, 38, 1780, 2};
constexpr Measure tight{text::Face::sans, 36, 1820, 2};

}  // namespace

bool narration_fits(const trace::Prose& narration, const text::Fonts& fonts) {
    return fit(narration, tight, fonts).has_value();
}

void paint_narration(Painter& painter, const trace::Prose& narration, Point at, std::size_t lines) {
    const Color ink = painter.colors().ink;
    for (const trace::Prose& words : {narration, shortened(narration)}) {
        for (Measure measure : {usual, tight}) {
            measure.lines = lines;
            if (const auto set = fit(words, measure, painter.fonts())) {
                painter.paragraph("narration", *set, at, {.size = measure.size, .color = ink});
                return;
            }
        }
    }
    // The contract tests keep every lesson from here. Small words are better than lost ones.
    painter.note("narration", narration,
                 Rect::around(at, tight.width, 50 * static_cast<float>(lines)), 32);
}

}  // namespace nimstep::scene
