// What the editors of a pile's rule and of a graph share.
#pragma once

#include <span>
#include <string_view>

#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

inline constexpr float rule_dialog_width = 990;
inline constexpr float rule_dialog_height = 440;

/// The next or the one before, going round.
std::size_t stepped(std::size_t index, std::size_t count, bool forwards);

/// The row after Up, Down or Tab. Where lines are being typed, only Tab leaves.
template <typename Row>
Row row_after_keys(const std::vector<Row>& rows, Row row, bool is_typing_lines) {
    const bool tab = ImGui::IsKeyPressed(ImGuiKey_Tab);
    const bool down = tab ? !ImGui::GetIO().KeyShift : ImGui::IsKeyPressed(ImGuiKey_DownArrow);
    const bool moves = tab || (!is_typing_lines && (down || ImGui::IsKeyPressed(ImGuiKey_UpArrow)));
    const auto index = static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin());
    return moves ? rows[stepped(index, rows.size(), down)] : row;
}

/// Takes the next row off the area.
Rect next_row(const Style& style, Rect& area);

/// Takes its room off the line.
void draw_row_label(const Style& style, Rect& line, std::string_view label, bool has_keys);

/// A button as wide as its label, off the left of the line. True when it is clicked.
bool choice_button(const Style& style, Rect& line, std::string_view label, bool chosen);

/// Whether the last move wins or loses. True if that was clicked.
bool show_ending(const Style& style, Rect line, bool has_keys, bool& misere);

/// Centred in the area, smaller and then cut short if it is long.
void draw_finding(const Style& style, const Rect& area, const std::string& text, bool is_error);

}  // namespace nimstep::ui
