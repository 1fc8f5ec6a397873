#include "app/ui/widgets/code_box.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "app/ui/named_places.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {

namespace {

constexpr float gutter_width = 34;

float code_line_height(const Style& style) {
    ImGui::PushFont(style.fonts.code.typing);
    const float height = ImGui::GetTextLineHeight();
    ImGui::PopFont();
    return height;
}

int note_code_caret(ImGuiInputTextCallbackData* field) {
    *static_cast<int*>(field->UserData) = field->CursorPos;
    return 0;
}

}  // namespace

void CodeBox::set(std::string text) {
    text_ = std::move(text);
    generation_.reset();
}

/// The field is as tall as its text, inside a window that scrolls, so the numbers move with it.
CodeBox::Use CodeBox::show(const Style& style, const Rect& rect, bool focused,
                           std::optional<int> bad_line) {
    if (std::exchange(focused_, focused) && !focused) generation_.reset();
    if (!generation_) generation_ = ImGui::GetFrameCount();
    NamedPlaces::note("code", rect);
    fill(rect.inset(-1, -1), focused ? style.theme.focus : style.theme.edge, style.px(8));
    fill(rect, style.theme.ground, style.px(7));

    const Rect inside = rect.inset(style.px(4), style.px(4));
    ImGui::SetCursorScreenPos({inside.x, inside.y});
    ImGui::PushID(*generation_);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, im(scene::Color{}));
    ImGui::PushStyleColor(ImGuiCol_Border, im(scene::Color{}));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{style.px(4), 0});
    ImGui::BeginChild("code", {inside.w, inside.h});
    const auto lines = static_cast<float>(std::ranges::count(text_, '\n') + 3);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Rect page{corner.x, corner.y, ImGui::GetContentRegionAvail().x,
                    std::max(inside.h, lines * code_line_height(style))};
    draw_gutter(style, page, bad_line);

    ImGui::SetCursorScreenPos({page.x + style.px(gutter_width), page.y});
    if (focused && !ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left))
        ImGui::SetKeyboardFocusHere();
    int caret = -1;
    ImGui::PushFont(style.fonts.code.typing);
    const bool edited =
        ImGui::InputTextMultiline("##lines", &text_, {page.w - style.px(gutter_width), page.h},
                                  ImGuiInputTextFlags_CallbackAlways, note_code_caret, &caret);
    ImGui::PopFont();
    keep_caret_in_view(style, caret, inside.h);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    ImGui::PopID();
    return {edited, ImGui::IsMouseClicked(ImGuiMouseButton_Left) && rect.contains(mouse_place())};
}

void CodeBox::draw_gutter(const Style& style, const Rect& page, std::optional<int> bad_line) const {
    const float pitch = code_line_height(style);
    const int lines = static_cast<int>(std::ranges::count(text_, '\n')) + 1;
    const int first = static_cast<int>(ImGui::GetScrollY() / pitch) + 1;
    const int last =
        std::min(lines, first + static_cast<int>(ImGui::GetWindowHeight() / pitch) + 1);
    for (int line = first; line <= last; ++line) {
        const Rect row{page.x, page.y + pitch * static_cast<float>(line - 1), page.w, pitch};
        const bool is_bad = line == bad_line;
        if (is_bad) fill(row, style.theme.odd.faded(0.22F), style.px(3));
        const std::string number = std::to_string(line);
        draw_text(style.fonts.small,
                  {row.x + style.px(gutter_width - 8) - text_width(style.fonts.small, number),
                   row.centre().y},
                  is_bad ? style.theme.odd : style.theme.muted, number);
    }
}

void CodeBox::keep_caret_in_view(const Style& style, int caret, float room) {
    if (std::exchange(caret_, caret) == caret || caret < 0) return;
    const float pitch = code_line_height(style);
    const auto line = std::ranges::count(
        std::string_view(text_).substr(0, static_cast<std::size_t>(caret)), '\n');
    const float top = pitch * static_cast<float>(line);
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), top + 2 * pitch - room, top));
}

}  // namespace nimstep::ui
