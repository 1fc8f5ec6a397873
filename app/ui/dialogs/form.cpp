#include "app/ui/dialogs/form.hpp"

#include <algorithm>

#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
namespace {

constexpr float row_height = 44;
constexpr float label_width = 112;

/// True if one was clicked.
bool show_choices(const Style& style, const FormRow& row, Rect place) {
    bool clicked = false;
    for (std::size_t i = 0; i < row.choices.size(); ++i) {
        const Rect face = next_left(style, place, button_width(style, row.choices[i]));
        if (!dialog_button(style, face, row.choices[i], i == *row.chosen)) continue;
        *row.chosen = i;
        clicked = true;
    }
    return clicked;
}

}  // namespace

Verdict Form::show(const Style& style, DialogFrame frame, const std::vector<FormRow>& rows) {
    use_keys(rows);
    frame.height = std::max(frame.height, static_cast<float>(rows.size()) * row_height);
    return dialog(style, frame, [&](Rect area) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            Rect line = area.cut_top(style.px(row_height)).inset(0, style.px(5));
            const Rect label = line.cut_left(style.px(label_width));
            draw_text(style.fonts.body, {label.x, label.centre().y},
                      i == row_ ? style.theme.focus : style.theme.muted, rows[i].label);
            ImGui::PushID(static_cast<int>(i));
            if (rows[i].field) {
                rows[i].field->show(line, "", i == row_);
                if (ImGui::IsItemClicked()) row_ = i;
            } else if (show_choices(style, rows[i], line)) {
                row_ = i;
            }
            ImGui::PopID();
        }
    });
}

void Form::use_keys(const std::vector<FormRow>& rows) {
    row_ = std::min(row_, rows.size() - 1);
    if (ImGui::IsKeyPressed(ImGuiKey_DownArrow)) row_ = (row_ + 1) % rows.size();
    if (ImGui::IsKeyPressed(ImGuiKey_UpArrow)) row_ = (row_ + rows.size() - 1) % rows.size();
    const FormRow& row = rows[row_];
    if (!row.chosen) return;
    const std::size_t count = row.choices.size();
    if (ImGui::IsKeyPressed(ImGuiKey_RightArrow)) *row.chosen = (*row.chosen + 1) % count;
    if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) *row.chosen = (*row.chosen + count - 1) % count;
}

}  // namespace nimstep::ui
