#include "app/ui/widgets/input_line.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "app/ui/widgets/widgets.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::ui {

namespace {

/// In bytes of the text.
struct Caret {
    int at = -1;
    int from = 0;
    int to = 0;
};

int note_caret(ImGuiInputTextCallbackData* field) {
    const auto [from, to] = std::minmax(field->SelectionStart, field->SelectionEnd);
    *static_cast<Caret*>(field->UserData) = {field->CursorPos, from, to};
    return 0;
}

/// Covers what Dear ImGui has drawn, which has "?" for all but ASCII.
void draw_shaped(const Style& style, const ControlFont& font, const std::string& text,
                 Caret caret) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const Rect inside =
        Rect{corner.x, corner.y, ImGui::GetItemRectSize().x, ImGui::GetItemRectSize().y}.inset(
            style.px(4), style.px(2));
    const Rect room =
        inside.inset(ImGui::GetStyle().FramePadding.x - style.px(4), (inside.h - font.height) / 2);
    const auto characters_before = [&](int byte) {
        return code_points(text.substr(0, byte)).size();
    };
    const text::ShapedLine& line = font.shape(text);
    const float caret_x =
        caret.at < 0 ? 0 : line.caret_before(characters_before(caret.at)) * font.size();
    const float left = room.x - std::max(0.0F, caret_x - room.w);

    ImGui::PushClipRect({inside.x, inside.y}, {inside.right(), inside.bottom()}, true);
    fill(inside, style.theme.ground, 0);
    for (std::size_t i = characters_before(caret.from), end = characters_before(caret.to); i < end;
         ++i) {
        const auto& character = line.characters[i];
        fill({left + character.left * font.size(), room.y, character.width * font.size(), room.h},
             style.theme.focus.faded(0.35F), 0);
    }
    draw_text(font, {left, room.centre().y}, style.theme.ink, text);
    if (caret.at >= 0) fill({left + caret_x, room.y, 1, room.h}, style.theme.ink, 0);
    ImGui::PopClipRect();
}

}  // namespace

bool input_line(const Style& style, const ControlFont& font, const InputLine& field,
                std::string& text) {
    Caret caret;
    ImGui::SetCursorScreenPos({field.place.x, field.place.y});
    ImGui::SetNextItemWidth(field.place.w);
    ImGui::PushFont(font.typing);
    const bool answer = ImGui::InputTextWithHint(field.id, field.hint, &text,
                                                 field.flags | ImGuiInputTextFlags_CallbackAlways,
                                                 note_caret, &caret);
    ImGui::PopFont();
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte > '~'; }))
        draw_shaped(style, font, text, caret);
    return answer;
}

}  // namespace nimstep::ui
