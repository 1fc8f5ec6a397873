#include "core/scene/footer.hpp"

#include <algorithm>
#include <span>

#include "core/base/wording.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::scene {
using namespace text;
using namespace trace;

namespace {

constexpr Measure usual{text::Face::sans, 38, 1780, 2};
constexpr Measure tight{text::Face::sans, 36, 1820, 2};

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

constexpr float control_height = 58;
constexpr float control_padding = 20;
constexpr float control_gap = 14;

/// The label on the left, and the value on the right.
struct Styles {
    TextStyle label;
    TextStyle value;
};

Styles styles_of(const Control& control, const Theme& colors) {
    const TextStyle small{Face::sans, 22, colors.muted, Align::left};
    switch (control.kind) {
        case Control::Kind::bit:
            return {small, {Face::mono_bold, 36, colors.of(control.role), Align::right}};
        case Control::Kind::field:
            return {{Face::sans, 24, colors.muted, Align::left},
                    {Face::mono_bold, 32, colors.ink, Align::right, 560}};
        case Control::Kind::choice: return {{Face::sans_bold, 36, colors.ink, Align::left}, small};
        case Control::Kind::button: break;
    }
    return {{Face::sans_bold, 28, colors.ink, Align::left},
            {Face::sans, 22, colors.muted, Align::right}};
}

float width_of(const Painter& painter, const Control& control) {
    const Styles styles = styles_of(control, painter.colors());
    const auto measure = [&](const std::string& text, const TextStyle& style) {
        return std::min(painter.fonts().width(style.face, style.size, text), style.room);
    };
    const float value = measure(control.value, styles.value);
    const float kept = control.kind == Control::Kind::field ? std::max(value, 110.0F) : value;
    return 2 * control_padding + measure(control.label, styles.label) +
           (kept > 0 ? control_gap + kept : 0);
}

float width_of(const Painter& painter, std::span<const Control> controls) {
    float total = -control_gap;
    for (const Control& control : controls) total += width_of(painter, control) + control_gap;
    return total;
}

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

/// At most `lines` lines, centred on `at`. Long numbers are shortened if they must be.
void paint_narration(Painter& painter, const trace::Prose& narration, Point at, std::size_t lines,
                     std::span<const std::string> terms) {
    const Color ink = painter.colors().ink;
    for (const trace::Prose& words : {narration, shortened(narration)}) {
        for (Measure measure : {usual, tight}) {
            measure.lines = lines;
            if (const auto set = fit(words, measure, painter.fonts())) {
                painter.paragraph("narration", *set, at, {.size = measure.size, .color = ink});
                return paint_terms(painter, *set, at, measure.size, terms);
            }
        }
    }
    // The contract tests keep every lesson from here. An author's words that were meant to be
    // hidden may have any length; short of that, small words are better than lost ones.
    if (auto set = wrap(narration, {tight.face, tight.size, tight.width - 60}, painter.fonts());
        set.size() > lines + 1) {
        set.resize(lines);
        set.back().push_back({" …"});
        return painter.paragraph("narration", set, at, {.size = tight.size, .color = ink});
    }
    painter.note("narration", narration,
                 Rect::around(at, tight.width, 50 * static_cast<float>(lines)), 32);
}

void paint_offer(Painter& painter, const Offer& offer, Point at) {
    const Item& words = painter.text("offer", offer.sentence() + "  →", at,
                                     {Face::sans, 28, painter.colors().focus});
    painter.region("offer/region", bounds(words.shape).inset(-20, -11), subject::Offer{});
}

}  // namespace

void paint_controls(Painter& painter, std::span<const Control> controls, Point at) {
    Rect row = Rect::around(at, width_of(painter, controls), control_height);
    for (const Control& control : controls) {
        const Rect rect = row.cut_left(width_of(painter, control));
        row.cut_left(control_gap);
        const std::string name = control.name.empty() ? control.label : control.name;
        const std::string key = "control/" + name;
        const Styles styles = styles_of(control, painter.colors());
        painter.chip(key, rect, control.role);
        painter.text(key + "/label", control.label, {rect.x + control_padding, at.y}, styles.label);
        if (!control.value.empty()) {
            painter.text(key + "/value", control.value, {rect.right() - control_padding, at.y},
                         styles.value);
        }
        painter.region(key + "/region", rect, subject::Button{name});
    }
}

bool choices_fit(const Poll& poll, const Fonts& fonts) {
    const View view;
    return width_of(Painter(view, fonts), buttons_of(poll)) * leeway <= tight.width;
}

bool has_choices_in_footer(const Step& step) {
    return step.poll && !step.poll->revealed && !step.panel<CardPanel>();
}

void paint_footer(Painter& painter, const Step& step, const Prompt& prompt, Rect area) {
    const float x = area.centre().x;
    const Point last_line{x, area.bottom() - 36};
    if (prompt.ask.empty() && !prompt.controls.empty()) {
        paint_narration(painter, step.narration, {x, area.y + 66}, 2, prompt.terms);
        return paint_controls(painter, prompt.controls, {x, area.y + 161});
    }
    if (step.poll && !step.poll->revealed && step.panel<CardPanel>() && !prompt.remark.empty())
        return paint_narration(painter, prompt.remark, {x, area.y + 98}, 2, {});
    if (prompt.ask.empty() && has_choices_in_footer(step)) {
        paint_narration(painter, step.narration, {x, area.y + 44}, 1, prompt.terms);
        paint_controls(painter, buttons_of(*step.poll), {x, area.y + 110});
    } else if (prompt.ask.empty()) {
        const bool crowded = step.offer || !prompt.remark.empty();
        paint_narration(painter, step.narration, {x, area.y + (crowded ? 80.0F : 98.0F)}, 2,
                        prompt.terms);
        if (step.offer && prompt.remark.empty())
            return paint_offer(painter, *step.offer, last_line);
    } else {
        paint_narration(painter, prompt.ask, {x, area.y + 44}, 1, prompt.terms);
        paint_controls(painter, prompt.controls, {x, area.y + 110});
    }
    painter.paragraph("remark", {&prompt.remark, 1}, last_line,
                      {.size = 30, .color = painter.colors().ink, .room = area.w});
}

}  // namespace nimstep::scene
