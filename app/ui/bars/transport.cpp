#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/bars/bars.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
using namespace playback;
using namespace session;
namespace {

void step_buttons(const Style& style, Rect& row, bool is_running, Actions& actions) {
    const auto offer = [&](const char* id, Icon icon, std::string_view tip, const Action& action) {
        const bool prominent = icon == Icon::play || icon == Icon::pause;
        if (icon_button(style, id, row.cut_left(row.h), icon, prominent))
            actions.emplace_back(action);
        tooltip(style, with_shortcut(tip, action));
        row.cut_left(style.px(5));
    };
    offer("first", Icon::first, "First step", command::First{});
    offer("back", Icon::back, "Step back", command::Back{});
    offer("run", is_running ? Icon::pause : Icon::play, "Run or pause", Adjust::autoplay);
    offer("forward", Icon::forward, "Step forward", command::Forward{});
    offer("last", Icon::last, "Last step", command::Last{});
    offer("again", Icon::again, "This step's motion again", command::Replay{});
}

/// A line along the top of the bar, which fills as the step's motion plays and can be dragged.
void motion_line(const Bar& in, const Rect& rect) {
    const Style& style = in.style;
    const float progress = in.session.live().progress();
    hit_area("motion", rect);
    const bool dragged = ImGui::IsItemActive();
    const bool lit = dragged || ImGui::IsItemHovered();
    if (dragged && ImGui::IsMousePosValid()) {
        const float share = std::clamp((ImGui::GetMousePos().x - rect.x) / rect.w, 0.0F, 1.0F);
        if (std::abs(share - progress) * command::Seek::whole >= 1)
            in.actions.emplace_back(seek_to(share));
    } else {
        tooltip(style, fmt::format("Drag through this step's motion ({} and {})",
                                   shortcut_for(Nudge::back), shortcut_for(Nudge::on)));
    }

    const float half = style.px(lit ? 2 : 1);
    Rect line{rect.x, rect.centre().y - half, rect.w, 2 * half};
    fill(line, style.theme.edge, half);
    line.w *= progress;
    const bool is_under_way = lit || progress < 1;
    if (is_under_way) fill(line, style.theme.focus, half);
    const float radius = style.px(is_under_way ? 5 : 4);
    fill(Rect::around({line.right(), rect.centre().y}, 2 * radius, 2 * radius),
         is_under_way ? style.theme.ink : style.theme.muted, radius);
}

void settings(const Bar& in, Rect& row) {
    const auto place = [&](std::string_view label) {
        return next_right(in.style, row, menu_width(in.style, label));
    };
    in.drop_down({MenuName::view, place("View"), "View", "Language, theme, motion and scale"});
    in.drop_down({MenuName::present, place("Present"), "Present", "Show the stage to a room"});
    in.drop_down({MenuName::speed, place(speed_label(speeds.front())),
                  speed_label(in.session.state().prefs.speed_percent),
                  fmt::format("Speed ({} and {})", shortcut_for(Adjust::faster),
                              shortcut_for(Adjust::slower))});
}

void step_counter(const Style& style, Rect& row, const State& state) {
    // Padded to its widest, so that the scrubber keeps its length.
    const std::string total = fmt::to_string(state.trace().size());
    const std::string text = fmt::format("{:>{}} / {}", state.index() + 1, total.size(), total);
    const Rect place = next_right(style, row, text_width(style.fonts.mono, text) + style.px(8));
    draw_text(style.fonts.mono, {place.x, place.centre().y}, style.theme.muted, text);
}

}  // namespace

void show_transport(const Bar& in, const Rect& rect) {
    const Style& style = in.style;
    const State& state = in.session.state();
    bar(style, "transport", rect, [&] {
        Rect below = rect;
        motion_line(in, below.cut_top(style.px(14)).inset(style.px(20), 0));
        below.cut_top(style.px(-6));
        Rect row = below.inset(style.px(14), (below.h - style.px(36)) / 2);
        step_buttons(style, row, state.autoplay || in.session.preview().is_running(), in.actions);
        settings(in, row);
        step_counter(style, row, state);
        show_scrubber(style, Rect{row.x, below.y, row.w, below.h}.inset(style.px(18), style.px(6)),
                      state, in.actions);
    });
}

}  // namespace nimstep::ui
