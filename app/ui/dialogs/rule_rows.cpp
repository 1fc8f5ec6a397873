#include "app/ui/dialogs/rule_rows.hpp"

#include <cmath>

#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {

namespace {

/// The text, cut short with an ellipsis if it would not fit the box when wrapped.
std::string fitted_to(const ControlFont& font, std::string text, const Rect& box) {
    while (text_height(font, text, box.w) > box.h) {
        const std::size_t space = text.rfind(' ', text.size() * 9 / 10);
        if (space == std::string::npos) return fitted(font, text, box.w);
        text.replace(space, std::string::npos, "…");
    }
    return text;
}

}  // namespace

std::size_t stepped(std::size_t index, std::size_t count, bool forwards) {
    return (index + (forwards ? 1 : count - 1)) % count;
}

Rect next_row(const Style& style, Rect& area) {
    return area.cut_top(style.px(38)).inset(0, style.px(3));
}

void draw_row_label(const Style& style, Rect& line, std::string_view label, bool has_keys) {
    const Rect place =
        line.cut_left(std::max(style.px(68), text_width(style.fonts.body, label) + style.px(12)));
    draw_text(style.fonts.body, {place.x, place.centre().y},
              has_keys ? style.theme.focus : style.theme.muted, label);
}

bool choice_button(const Style& style, Rect& line, std::string_view label, bool chosen) {
    return dialog_button(style, next_left(style, line, button_width(style, label) - style.px(8)),
                         label, chosen);
}

bool show_ending(const Style& style, Rect line, bool has_keys, bool& misere) {
    line = line.cut_right(style.px(250));
    draw_row_label(style, line, "The last move", has_keys);
    for (const bool loses : {false, true}) {
        if (!choice_button(style, line, loses ? "loses" : "wins", loses == misere)) continue;
        misere = loses;
        return true;
    }
    return false;
}

void draw_finding(const Style& style, const Rect& area, const std::string& text, bool is_error) {
    const bool is_short = text_height(style.fonts.body, text, area.w) <= area.h;
    const ControlFont& font = is_short ? style.fonts.body : style.fonts.small;
    const std::string shown = fitted_to(font, text, area);
    ImGui::SetCursorScreenPos(
        {area.x, std::floor(area.centre().y - text_height(font, shown, area.w) / 2)});
    paragraph(font, is_error ? style.theme.odd : style.theme.ink, shown, area.w);
}

}  // namespace nimstep::ui
