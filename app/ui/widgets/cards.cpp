#include "app/ui/widgets/cards.hpp"

#include <fmt/format.h>

#include "app/ui/named_places.hpp"
#include "app/ui/widgets/input_line.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
namespace {

constexpr float notice_width = 560;

const char* label_of(const input::Reading& reading) {
    if (!reading.cases) return reading.take == "all" ? "All the numbers" : "All after the count";
    constexpr std::array labels{"A judge's test cases", "Each a test case", "Each line a position"};
    return labels.at(static_cast<std::size_t>(*reading.cases));
}

/// How to read it, once the user has chosen.
std::optional<input::Reading> choose_reading(const Style& style, const session::Notice& notice,
                                             std::string& column) {
    std::optional<input::Reading> chosen;
    ImGui::Dummy({0, style.px(8)});
    Rect row = at_cursor(style.px(notice_width), style.px(32));
    for (const input::Reading& reading : notice.table->readings) {
        const char* const label = label_of(reading);
        if (dialog_button(style, next_left(style, row, button_width(style, label)), label))
            chosen = reading;
    }
    if (!notice.error) return chosen;
    NamedPlaces::note("column", row);
    if (input_line(style, style.fonts.body,
                   {"##column", row, "Column name or number", ImGuiInputTextFlags_EnterReturnsTrue},
                   column))
        chosen = {column};
    return chosen;
}

}  // namespace

void show_notice(const Style& style, Point corner, const session::Notice& notice,
                 std::string& column, session::Actions& actions) {
    card("notice", corner, {0, 0}, [&] {
        ImGui::BeginGroup();
        for (const std::string& line : notice.lines) {
            paragraph(style.fonts.body, notice.error ? style.theme.odd : style.theme.ink, line,
                      style.px(notice_width));
        }
        if (notice.table) {
            if (const auto reading = choose_reading(style, notice, column)) {
                session::PositionRequest again = notice.table->request;
                again.reading = *reading;
                actions.emplace_back(std::move(again));
            }
        }
        if (const auto& next = notice.suggestion) {
            ImGui::Dummy({0, style.px(8)});
            const Rect place = at_cursor(button_width(style, next->label), style.px(32));
            if (dialog_button(style, place, next->label, true)) {
                actions.emplace_back(session::action::Dismiss{});
                actions.insert(actions.end(), next->actions.begin(), next->actions.end());
            }
        }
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
    card(id, anchor, pivot, [&] {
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
