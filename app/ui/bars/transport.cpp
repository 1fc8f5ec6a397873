#include <fmt/format.h>

#include "app/ui/bars/bars.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
using namespace playback;
using namespace session;
namespace {

void step_buttons(const Style& style, Rect& row, const State& state, Actions& actions) {
    const auto offer = [&](const char* id, Icon icon, std::string_view tip, const Action& action) {
        const bool prominent = icon == Icon::play || icon == Icon::pause;
        if (icon_button(style, id, row.cut_left(row.h), icon, prominent))
            actions.emplace_back(action);
        tooltip(style, with_shortcut(tip, action));
        row.cut_left(style.px(5));
    };
    offer("first", Icon::first, "First step", command::First{});
    offer("back", Icon::back, "Step back", command::Back{});
    offer("run", state.autoplay ? Icon::pause : Icon::play, "Run or pause", Adjust::autoplay);
    offer("forward", Icon::forward, "Step forward", command::Forward{});
    offer("last", Icon::last, "Last step", command::Last{});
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
        Rect row = rect.inset(style.px(14), (rect.h - style.px(36)) / 2);
        step_buttons(style, row, state, in.actions);
        settings(in, row);
        step_counter(style, row, state);
        show_scrubber(style, Rect{row.x, rect.y, row.w, rect.h}.inset(style.px(18), style.px(8)),
                      state, in.actions);
    });
}

}  // namespace nimstep::ui
