#include "core/scene/stage/footer.hpp"

#include <algorithm>
#include <span>

#include "core/base/wording.hpp"
#include "core/scene/stage/controls.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;

namespace {

/// How the words under the panels are set. Heights are from the footer's top.
struct FooterPlan {
    Measure usual;
    Measure tight;
    float alone = 0;    ///< The middle of the narration.
    float crowded = 0;  ///< The same, over a last line.
    float over_controls = 0;
    std::size_t ask_lines = 1;
    float ask = 0;
    float controls = 0;  ///< Under a question.
    float last_line = 0;
    std::size_t last_lines = 1;
};

constexpr FooterPlan footer_plan(CanvasShape shape) {
    constexpr Face sans = Face::sans;
    switch (shape) {
        case CanvasShape::square:
            return {{sans, 48, 1340, 4}, {sans, 40, 1370, 4}, 146, 112, 108, 2, 62, 158, 248, 2};
        case CanvasShape::tall:
            return {{sans, 48, 980, 4}, {sans, 40, 1010, 5}, 176, 150, 142, 2, 70, 200, 326, 2};
        case CanvasShape::wide: break;
    }
    return {{sans, 38, 1780, 2}, {sans, 36, 1820, 2}, 98, 80, 66, 1, 44, 110, 170, 1};
}

constexpr Measure tight = footer_plan(CanvasShape::wide).tight;

}  // namespace

bool narration_fits(const trace::Prose& narration, const text::Fonts& fonts) {
    return fit(narration, {tight.face, tight.size * leeway, tight.width, tight.lines}, fonts)
        .has_value();
}

bool ask_fits(const trace::Prose& ask, const text::Fonts& fonts) {
    return fit(ask, {tight.face, tight.size * leeway, tight.width, 1}, fonts).has_value();
}

bool remark_fits(const trace::Prose& remark, const text::Fonts& fonts) {
    return fit(remark, {tight.face, 26 * leeway, 1760, 1}, fonts).has_value();
}

namespace {

std::vector<Control> buttons_of(const Poll& poll) {
    std::vector<Control> buttons;
    for (std::size_t i = 0; i < poll.choices.size(); ++i) {
        buttons.push_back(
            {.kind = Control::Kind::choice,
             .label = fmt::format("{}:  {}", Poll::letter_of(i), poll.choices[i].text),
             .name = Poll::button_for(i)});
    }
    return buttons;
}

/// A region over each of those words, where it first stands in these lines.
void paint_terms(Painter& painter, std::span<const Prose> lines, Point at, float size,
                 std::span<const std::string> terms) {
    const auto width = [&](std::string_view text) {
        return painter.fonts().width(Face::sans, size, text);
    };
    const float pitch = Painter::line_pitch(size);
    for (const std::string& term : terms) {
        float y = at.y - pitch * static_cast<float>(lines.size() + 1) / 2;
        for (const Prose& line : lines) {
            y += pitch;
            const std::string text = plain_text(line);
            const std::optional<std::size_t> start = find_word(text, term);
            if (!start) continue;
            const float x =
                at.x - width(text) / 2 + width(std::string_view(text).substr(0, *start));
            painter.region("term/" + term, {x - 4, y - pitch / 2 + 2, width(term) + 8, pitch - 3},
                           subject::Term{term});
            break;
        }
    }
}

/// Centred on `at`, in at most `most_lines`. Long numbers are shortened if they must be.
void paint_narration(Painter& painter, const trace::Prose& narration, Point at,
                     std::span<const std::string> terms, std::size_t most_lines = 5) {
    const Color ink = painter.colors().ink;
    const FooterPlan plan = footer_plan(painter.view().shape);
    const Measure smallest{Face::sans, 36, plan.tight.width, plan.tight.lines};
    for (const trace::Prose& words : {narration, shortened(narration)}) {
        for (Measure measure : {plan.usual, plan.tight, smallest}) {
            measure.lines = std::min(measure.lines, most_lines);
            if (const auto set = fit(words, measure, painter.fonts())) {
                painter.paragraph("narration", *set, at, {.size = measure.size, .color = ink});
                return paint_terms(painter, *set, at, measure.size, terms);
            }
        }
    }
    // The contract tests keep every lesson from here. An author's words that were meant to be
    // hidden may have any length; short of that, small words are better than lost ones.
    const std::size_t lines = std::min(smallest.lines, most_lines);
    if (auto set =
            wrap(narration, {Face::sans, smallest.size, smallest.width - 60}, painter.fonts());
        set.size() > lines + 1) {
        set.resize(lines);
        set.back().push_back({" …"});
        return painter.paragraph("narration", set, at, {.size = smallest.size, .color = ink});
    }
    painter.note("narration", narration,
                 Rect::around(at, smallest.width, 50 * static_cast<float>(lines)), 32);
}

/// On one line if they fit it, or if the canvas has no room for two.
std::vector<Prose> as_last_lines(const Painter& painter, const Prose& words, float size,
                                 float width) {
    const std::size_t most = footer_plan(painter.view().shape).last_lines;
    const auto lines =
        most > 1 ? fit(words, {Face::sans, size, width, most}, painter.fonts()) : std::nullopt;
    return lines.value_or(std::vector<Prose>{words});
}

void paint_offer(Painter& painter, const Offer& offer, Point at, float width) {
    const std::vector<Prose> lines =
        as_last_lines(painter, unmarked(offer.sentence() + "  →"), 28, width);
    const float pitch = Painter::line_pitch(28);
    at.y -= pitch * static_cast<float>(lines.size() - 1) / 2;
    std::optional<Rect> all;
    for (const Prose& line : lines) {
        const Item& words = painter.text(all ? "offer/rest" : "offer", plain_text(line), at,
                                         {Face::sans, 28, painter.colors().focus});
        all = bounds(words.shape).joined(all.value_or(bounds(words.shape)));
        at.y += pitch;
    }
    painter.region("offer/region", all.value().inset(-20, -11), subject::Offer{});
}

/// Without its buttons, a picture keeps only what has been typed or switched.
std::vector<Control> controls_shown(const View& view, std::vector<Control> controls) {
    if (!view.hides(StagePart::buttons)) return controls;
    std::erase_if(controls, [](const Control& control) {
        return control.kind == Control::Kind::button ||
               (control.kind == Control::Kind::field &&
                (control.value.empty() || control.value == Control::caret));
    });
    return controls;
}

/// The dimmed words say what to click or press, and so go with the buttons.
Prose remark_shown(const View& view, Prose remark) {
    if (view.hides(StagePart::buttons))
        std::erase_if(remark, [](const Span& span) { return span.role == Role::dimmed; });
    return remark;
}

}  // namespace

bool choices_fit(const Poll& poll, const Fonts& fonts) {
    const View view;
    return width_of(Painter(view, fonts), buttons_of(poll)) * leeway <= tight.width;
}

bool has_choices_in_footer(const Step& step) {
    return step.poll && !step.poll->revealed && !step.panel<CardPanel>();
}

void paint_footer(Painter& painter, const Step& step, const Prompt& prompt, Rect area) {
    const FooterPlan plan = footer_plan(painter.view().shape);
    const auto at = [&](float y) { return Point{area.centre().x, area.y + y}; };
    const std::vector<Control> controls = controls_shown(painter.view(), prompt.controls);
    const Prose remark = remark_shown(painter.view(), prompt.remark);
    const std::size_t lines_over_last = plan.tight.lines - plan.last_lines + 1;
    if (prompt.ask.empty() && !controls.empty()) {
        paint_narration(painter, step.narration, at(plan.over_controls), prompt.terms, 4);
        return paint_controls(painter, controls, at(plan.last_line - 9));
    }
    if (step.poll && !step.poll->revealed && step.panel<CardPanel>() && !prompt.remark.empty())
        return paint_narration(painter, prompt.remark, at(plan.alone), {});
    if (prompt.ask.empty() && has_choices_in_footer(step)) {
        paint_narration(painter, step.narration, at(plan.ask), prompt.terms, plan.ask_lines);
        paint_controls(painter, buttons_of(*step.poll), at(plan.controls));
    } else if (prompt.ask.empty()) {
        const bool offers = step.offer && !painter.view().hides(StagePart::buttons);
        const bool crowded = offers || !remark.empty();
        paint_narration(painter, step.narration, at(crowded ? plan.crowded : plan.alone),
                        prompt.terms, crowded ? lines_over_last : plan.tight.lines);
        if (offers && remark.empty())
            return paint_offer(painter, *step.offer, at(plan.last_line), area.w - 60);
    } else if (controls.empty() && painter.view().hides(StagePart::buttons)) {
        paint_narration(painter, prompt.ask, at(plan.crowded), prompt.terms, lines_over_last);
    } else {
        paint_narration(painter, prompt.ask, at(plan.ask), prompt.terms, plan.ask_lines);
        paint_controls(painter, controls, at(plan.controls));
    }
    painter.paragraph("remark", as_last_lines(painter, remark, 30, area.w), at(plan.last_line),
                      {.size = 30, .color = painter.colors().ink, .room = area.w});
}

}  // namespace nimstep::scene
