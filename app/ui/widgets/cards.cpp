#include "app/ui/widgets/cards.hpp"

#include <fmt/format.h>

#include "app/ui/named_places.hpp"
#include "app/ui/widgets/input_line.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
namespace {

constexpr float notice_width = 560;

/// The notice's buttons, and after them the field for a table's column.
void show_choices(const Style& style, const session::Notice& notice, std::string& column,
                  session::Actions& actions) {
    ImGui::Dummy({0, style.px(8)});
    Rect row = at_cursor(style.px(notice_width), style.px(32));
    for (std::size_t index = 0; index < notice.suggestions.size(); ++index) {
        const std::string& label = notice.suggestions[index].label;
        if (dialog_button(style, next_left(style, row, button_width(style, label)), label,
                          notice.suggestions.size() == 1))
            actions.emplace_back(session::action::TakeSuggestion{index});
    }
    if (!notice.table) return;
    NamedPlaces::note("column", row);
    if (input_line(style, style.fonts.body,
                   {"##column", row, "Column name or number",
                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_NoUndoRedo},
                   column)) {
        session::PositionRequest again = *notice.table;
        again.reading = {column};
        actions.emplace_back(std::move(again));
    }
}

}  // namespace

void show_notice(const Style& style, Point corner, const session::Notice& notice,
                 std::string& column, session::Actions& actions) {
    card(style, "notice", corner, {0, 1}, [&] {
        ImGui::BeginGroup();
        for (const std::string& line : notice.lines) {
            paragraph(style.fonts.body, notice.error ? style.theme.odd : style.theme.ink, line,
                      style.px(notice_width));
        }
        if (notice.table || !notice.suggestions.empty())
            show_choices(style, notice, column, actions);
        ImGui::EndGroup();
        ImGui::SameLine();
        if (icon_button(style, "close", at_cursor(style.px(18), style.px(18)), Icon::close))
            actions.emplace_back(session::action::Dismiss{});
    });
}

void draw_progress(const Style& style, Rect track, double fraction) {
    fill(track, style.theme.edge, style.px(3));
    fill(track.cut_left(track.w * static_cast<float>(fraction)), style.theme.focus, style.px(3));
}

bool progress_card(const Style& style, const char* id, Point anchor, Point pivot,
                   const session::Work& work) {
    bool cancelled = false;
    card(style, id, anchor, pivot, [&] {
        Rect area = at_cursor(style.px(340), style.px(60));
        ImGui::Dummy({area.w, area.h});
        const Rect track = area.cut_bottom(style.px(6));
        if (work.fraction) draw_progress(style, track, *work.fraction);
        const Rect cancel = next_right(style, area, button_width(style, "Cancel"));
        cancelled = dialog_button(style, cancel.inset(0, style.px(10)), "Cancel");
        draw_text(style.fonts.body, {area.x, area.y + style.px(12)}, style.theme.ink,
                  fitted(style.fonts.body, work.title, area.w));
        draw_text(style.fonts.small, {area.x, area.y + style.px(34)}, style.theme.muted,
                  work.standing);
    });
    return cancelled;
}

}  // namespace nimstep::ui
