#include "app/ui/bars/transport.hpp"

#include <fmt/format.h>

#include "app/session/choices.hpp"
#include "app/ui/bars/scrubber.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {

using namespace playback;
using namespace session;

namespace {

void step_buttons(const Style& style, Rect& row, const State& state, Actions& actions) {
    const auto offer = [&](const char* id, Icon icon, std::string_view tip, Command command) {
        const bool prominent = icon == Icon::play || icon == Icon::pause;
        if (icon_button(style, id, row.cut_left(row.h), icon, prominent)) {
            actions.emplace_back(std::move(command));
        }
        tooltip(style, tip);
        row.cut_left(style.px(5));
    };
    offer("first", Icon::first, "First step (Home)", command::First{});
    offer("back", Icon::back, "Step back (Left)", command::Back{});
    offer("play", state.autoplay ? Icon::pause : Icon::play, "Run or pause (Space)",
          command::Autoplay{!state.autoplay});
    offer("forward", Icon::forward, "Step forward (Right)", command::Forward{});
    offer("last", Icon::last, "Last step (End)", command::Last{});
}

std::string speed_label(int percent) { return fmt::format("{}×", percent / 100.0); }

MenuItems speed_items(int current) {
    MenuItems items;
    for (const int speed : speeds) {
        items.push_back({.label = speed_label(speed),
                         .action = command::SetSpeed{speed},
                         .selected = speed == current});
    }
    return items;
}

template <typename Enum, std::size_t Size>
void add_choices(MenuItems& items, const State& state, const Names<Enum, Size>& names,
                 Enum current) {
    for (const Enum value : names.values()) {
        items.push_back({.label = std::string(title_of(value)),
                         .action = choose(state, value),
                         .selected = value == current});
    }
}

MenuItems view_items(const State& state, const PresenterOptions& presenter) {
    MenuItems items;
    add_choices(items, state, trace::language_names, state.view.language);
    items.push_back(
        {.label = "Copy code", .action = action::CopyCode{}, .keys = "Ctrl+C", .ends_group = true});
    add_choices(items, state, scene::theme_names, state.view.theme);
    items.back().ends_group = true;
    items.push_back({.label = "Reduce motion",
                     .action = toggle_motion(state),
                     .keys = "Shift+M",
                     .selected = state.reduced_motion,
                     .ends_group = true});
    for (MenuItem& item : scale_items(presenter)) items.push_back(std::move(item));
    return items;
}

void settings(const Style& style, Rect& row, const State& state, const PresenterOptions& presenter,
              Menus& menus, Actions& actions) {
    const Rect view = next_right(style, row, menu_width(style, "View"));
    menus.drop_down(
        style, {MenuName::view, view, "View", "Language, theme, motion and scale (V)"},
        [&] { return view_items(state, presenter); }, actions);

    const Rect present = next_right(style, row, menu_width(style, "Present"));
    menus.drop_down(
        style, {MenuName::present, present, "Present", "Show the stage to a room"},
        [&] { return presenting_items(presenter, state); }, actions);

    const Rect speed = next_right(style, row, menu_width(style, speed_label(speeds.front())));
    menus.drop_down(
        style, {MenuName::speed, speed, speed_label(state.speed_percent), "Speed (+ and −)"},
        [&] { return speed_items(state.speed_percent); }, actions);
}

void step_counter(const Style& style, Rect& row, const State& state) {
    // Padded to its widest, so that the timeline keeps its length.
    const std::string total = fmt::to_string(state.trace().size());
    const std::string text = fmt::format("{:>{}} / {}", state.index + 1, total.size(), total);
    const Rect place = next_right(style, row, text_width(style.fonts.mono, text) + style.px(8));
    draw_text(style.fonts.mono, {place.x, place.centre().y}, style.theme.muted, text);
}

}  // namespace

void show_transport(const Style& style, const Rect& rect, const State& state,
                    const PresenterOptions& presenter, Menus& menus, Actions& actions) {
    bar(style, "transport", rect, [&] {
        Rect row = rect.inset(style.px(14), (rect.h - style.px(36)) / 2);
        step_buttons(style, row, state, actions);
        settings(style, row, state, presenter, menus, actions);
        step_counter(style, row, state);
        show_timeline(style, Rect{row.x, rect.y, row.w, rect.h}.inset(style.px(18), style.px(8)),
                      state, actions);
    });
}

}  // namespace nimstep::ui
