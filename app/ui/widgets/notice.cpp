#include "app/ui/widgets/notice.hpp"

#include <imgui_stdlib.h>

#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
namespace {

constexpr float widest = 560;

/// The reader's `take`, once the user has chosen one.
std::optional<std::string> choose_take(const Style& style, std::string& column) {
    std::optional<std::string> take;
    ImGui::Dummy({0, style.px(8)});
    Rect row = at_cursor(style.px(widest), style.px(32));
    const auto offer = [&](const char* label, const char* value) {
        const Rect place = next_left(style, row, button_width(style, label));
        fill(place.inset(-1, -1), style.theme.edge, style.px(8));
        if (button(style, value, place, label)) take = value;
    };
    offer("All the numbers", "all");
    offer("All after the count", "after-count");
    ImGui::SetCursorScreenPos({row.x, row.y});
    ImGui::SetNextItemWidth(row.w);
    if (ImGui::InputTextWithHint("##column", "Column name or number", &column,
                                 ImGuiInputTextFlags_EnterReturnsTrue)) {
        take = column;
    }
    return take;
}

}  // namespace

void show_notice(const Style& style, Point corner, Notice& notice, session::Actions& actions) {
    card("notice", corner, {0, 0}, [&] {
        ImGui::BeginGroup();
        for (const std::string& line : notice.lines) {
            paragraph(style.fonts.body, notice.error ? style.theme.odd : style.theme.ink, line,
                      style.px(widest));
        }
        if (notice.table) {
            if (const auto take = choose_take(style, notice.column)) {
                session::PositionRequest again = *notice.table;
                again.take = *take;
                actions.emplace_back(std::move(again));
            }
        }
        if (const auto& next = notice.suggestion) {
            ImGui::Dummy({0, style.px(8)});
            const Rect place = at_cursor(button_width(style, next->label), style.px(32));
            if (dialog_button(style, place, next->label, true)) {
                actions.insert(actions.end(), {session::action::Dismiss{}, next->action});
            }
        }
        ImGui::EndGroup();
        ImGui::SameLine();
        if (icon_button(style, "close", at_cursor(style.px(18), style.px(18)), Icon::close)) {
            actions.emplace_back(session::action::Dismiss{});
        }
    });
}

}  // namespace nimstep::ui
