#include "app/ui/widgets/scroll_list.hpp"

#include <algorithm>
#include <utility>

#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {

void ScrollList::select(std::size_t index) {
    selected_ = index;
    follows_ = true;
}

bool ScrollList::use_keys(std::size_t count) {
    const bool down = ImGui::IsKeyPressed(ImGuiKey_DownArrow);
    if (count == 0 || !(down || ImGui::IsKeyPressed(ImGuiKey_UpArrow))) return false;
    select(down ? (selected_.value_or(count - 1) + 1) % count
                : (selected_.value_or(0) + count - 1) % count);
    return true;
}

void ScrollList::show_scroll_bar(const Style& style, const Rect& track, std::size_t count) {
    const auto all = static_cast<double>(count);
    const auto rows_shown = static_cast<double>(rows_shown_);
    hit_area("scroll", track);
    if (ImGui::IsItemActive()) {
        const double middle = (ImGui::GetMousePos().y - track.y) / track.h * all;
        scroll_ = std::clamp(middle - rows_shown / 2.0, 0.0, all - rows_shown);
    }
    const float thumb = std::max(style.px(16), track.h * static_cast<float>(rows_shown / all));
    const float top =
        track.y + (track.h - thumb) * static_cast<float>(scroll_ / (all - rows_shown));
    fill({track.x + style.px(4), top, style.px(8), thumb}, style.theme.edge, style.px(4));
}

ScrollList::Use ScrollList::show(const Style& style, Rect area, const Rows& rows, Place place) {
    const bool in_dialog = place == Place::dialog;
    const bool has_wheel = in_dialog || (ImGui::IsWindowHovered() && area.contains(mouse_place()));
    rows_shown_ =
        static_cast<std::size_t>(std::max((area.h - style.px(7)) / style.px(row_height), 1.0F));
    Use use = in_dialog && use_keys(rows.count) ? Use::moved : Use::none;
    if (std::exchange(follows_, false) && selected_) {
        const auto row = static_cast<double>(*selected_);
        scroll_ = std::clamp(scroll_, row + 1 - static_cast<double>(rows_shown_), row);
    }
    fill(area, style.theme.ground, style.px(7));
    area = area.inset(style.px(4), style.px(4));
    const auto hidden = static_cast<double>(rows.count - std::min(rows.count, rows_shown_));
    scroll_ = std::clamp(scroll_ - (has_wheel ? 3 * ImGui::GetIO().MouseWheel : 0), 0.0, hidden);
    if (hidden > 0) show_scroll_bar(style, area.cut_right(style.px(12)), rows.count);

    const auto first = static_cast<std::size_t>(scroll_);
    for (std::size_t i = first; i < std::min(rows.count, first + rows_shown_); ++i) {
        const Rect row = area.cut_top(style.px(row_height));
        if (hit_area(rows.name(i).c_str(), row)) {
            use = selected_ == i ? Use::clicked_again : Use::clicked;
            selected_ = i;
        }
        if (selected_ == i || ImGui::IsItemHovered())
            fill(row, selected_ == i ? style.controls.selected : style.controls.hovered,
                 style.px(5));
        rows.draw(i, row);
    }
    return use;
}

}  // namespace nimstep::ui
