#include "app/ui/widgets/progress_card.hpp"

#include <fmt/format.h>

#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {

std::string percentage(double fraction) {
    return fmt::format("{}%", static_cast<int>(fraction * 100));
}

void draw_progress(const Style& style, Rect track, double fraction) {
    fill(track, style.theme.edge, style.px(3));
    fill(track.cut_left(track.w * static_cast<float>(fraction)), style.theme.focus, style.px(3));
}

bool progress_card(const Style& style, const char* id, Point anchor, Point pivot,
                   const Work& work) {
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
