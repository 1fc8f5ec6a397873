#include "core/scene/stage/layout.hpp"

#include <utility>

#include "core/scene/painter.hpp"
#include "core/scene/stage/arrangement.hpp"
#include "core/scene/stage/footer.hpp"
#include "core/scene/stage/heading.hpp"

namespace nimstep::scene {
using namespace trace;
namespace {

/// Above or below the panels, where there is no heading or no narration.
constexpr float bare_margin = 56;

void paint_panels(Painter& painter, const Step& step, Rect area) {
    const Arrangement arranged = arrange(step, painter.view(), area);
    const Painter::Scope stage = painter.magnified_group(std::string(stage_key), arranged.scale);
    if (arranged.leaves_out_any) painter.fold("");
    for (const auto& [panel, place] : arranged.panels) {
        std::visit([&, &slot = place](const auto& kind) { paint(painter, kind, slot, step); },
                   *panel);
    }
}

}  // namespace

SceneTree compose(const Step& step, const View& view, const text::Fonts& fonts,
                  const Prompt& prompt) {
    Painter painter(view, fonts);
    const Canvas canvas = view.canvas();
    Rect area = canvas.whole.inset(canvas.margin, 0);
    const bool headless = view.hides(StagePart::heading);
    const Rect top = area.cut_top(headless ? bare_margin : canvas.title_strip);
    if (!headless) paint_heading(painter, step, prompt, top);

    const bool asks =
        !prompt.ask.empty() || has_choices_in_footer(step) || (step.poll && !prompt.remark.empty());
    const bool silent = view.hides(StagePart::narration) && !(asks && view.only.empty());
    const Rect words = area.cut_bottom(silent ? bare_margin : canvas.footer_strip);
    if (!silent) paint_footer(painter, step, prompt, words);
    paint_panels(painter, step, area);
    return std::move(painter).finish();
}

}  // namespace nimstep::scene
