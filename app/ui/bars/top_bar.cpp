#include "app/ui/bars/top_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/session/choices.hpp"
#include "app/ui/bars/deck_bar.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {

using namespace games;
using namespace playback;
using namespace session;

namespace {

constexpr float widest_field = 280;

/// Between the parts of one control.
constexpr float seam = 2;

struct ModeButton {
    Mode mode;
    const char* label;
    std::string_view tip;
};

constexpr auto mode_buttons = std::to_array<ModeButton>({
    {Mode::watch, "Watch", "Step through the lesson (W)"},
    {Mode::predict, "Predict", "Answer before each step is shown (Q)"},
    {Mode::play, "Play", "Play a match from the piles on the stage (P)"},
});

MenuItems lesson_items(const deck::OpenLesson& study) {
    MenuItems items;
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        items.push_back({.label = fmt::format("{}. {}", items.size() + 1, lesson.title),
                         .detail = lesson.teaches,
                         .action = change_lesson(study, lesson),
                         .selected = &lesson == &study.lesson()});
    }
    items.back().ends_group = true;
    items.push_back(
        {.label = fmt::format("{}. Practice…", items.size() + 1), .action = FileAction::practise});
    return items;
}

MenuItems outcome_items() {
    return {{"Any position", "won or lost", action::Randomise{Outcome::any}},
            {"A won position", "the first player can force a win", action::Randomise{Outcome::won}},
            {"A lost position", "every first move loses", action::Randomise{Outcome::lost}}};
}

MenuItems opponent_items(const State& state) {
    const auto against = [&](const char* label, const char* detail, Opponent opponent) {
        return MenuItem{.label = label,
                        .detail = detail,
                        .action = command::SetOpponent{opponent, state.computer_first},
                        .selected = opponent == state.opponent,
                        .ends_group = opponent == Opponent::person};
    };
    const auto order = [&](const char* label, bool computer_first) {
        if (state.opponent == Opponent::person) return MenuItem{.label = label};
        return MenuItem{.label = label,
                        .action = command::SetOpponent{state.opponent, computer_first},
                        .selected = computer_first == state.computer_first};
    };
    return {against("Perfect computer", "never lets a win go", Opponent::perfect),
            against("Fallible computer", "sometimes moves at random", Opponent::fallible),
            against("A second person", "take turns at this screen", Opponent::person),
            order("You go first", false), order("You go second", true)};
}

void lesson_menu(const Style& style, Rect& row, const TopBar& top, Actions& actions) {
    const deck::OpenLesson& study = top.state.study;
    float width = 0;
    for (const lessons::Lesson& lesson : lessons::catalog())
        width = std::max(width, menu_width(style, lesson.title));
    const Rect place = next_left(style, row, std::min(width, std::floor(row.w / 5.5F)));
    top.menus.drop_down(
        style,
        {MenuName::lesson, place, top.state.in_exercise() ? "Practice" : study.lesson().title,
         "The lessons, in a good order (M)"},
        [&] { return lesson_items(study); }, actions);
}

void rule_button(const Style& style, Rect& row, Actions& actions) {
    if (button(style, "rule", next_left(style, row, button_width(style, "Rule")), "Rule")) {
        actions.emplace_back(action::EditRule{});
    }
    tooltip(style, "Change the rule, and plot its values (Ctrl+U)");
}

float position_buttons_width(const Style& style) {
    return button_width(style, "Random") + style.px(seam) + menu_width(style, "") +
           menu_width(style, "Edit") + 2 * style.px(control_gap);
}

void position_buttons(const Style& style, Rect& row, const TopBar& top, Actions& actions) {
    if (button(style, "random", row.cut_left(button_width(style, "Random")), "Random")) {
        actions.emplace_back(action::Randomise{});
    }
    tooltip(style, "Deal new piles (R)");
    row.cut_left(style.px(seam));
    const Rect arrow = next_left(style, row, menu_width(style, ""));
    top.menus.drop_down(style,
                        {MenuName::outcome, arrow, "", "Deal a won or a lost position (Shift+R)"},
                        outcome_items, actions);
    const Rect edit = next_left(style, row, menu_width(style, "Edit"));
    top.menus.drop_down(style, {MenuName::edit, edit, "Edit", "Change the piles, or undo (E)"},
                        top.edits, actions);
}

float modes_width(const Style& style) {
    float width = menu_width(style, "");
    for (const ModeButton& mode : mode_buttons)
        width += button_width(style, mode.label) + style.px(seam);
    return width;
}

void modes(const Style& style, Rect row, const TopBar& top, Actions& actions) {
    const bool playable = offers_position(top.state);
    for (const auto& [mode, label, tip] : mode_buttons) {
        if (mode == Mode::play && !playable) return;
        if (button(style, label, row.cut_left(button_width(style, label)), label,
                   mode == top.state.mode)) {
            actions.emplace_back(command::SetMode{mode});
        }
        tooltip(style, tip);
        row.cut_left(style.px(seam));
    }
    const std::size_t before = actions.size();
    top.menus.drop_down(
        style, {MenuName::opponent, row, "", "Choose the opponent, and who starts (O)"},
        [&] { return opponent_items(top.state); }, actions);
    const bool chosen = actions.size() > before;
    if (chosen && top.state.mode != Mode::play) actions.emplace_back(command::SetMode{Mode::play});
}

/// While recording, the timer has the place of the File menu, of which nothing else can be used.
void file_button(const Style& style, Rect& row, const TopBar& top, Actions& actions) {
    if (!top.recorded) {
        const Rect place = next_right(style, row, menu_width(style, "File"));
        return top.menus.drop_down(style,
                                   {MenuName::file, place, "File", "Export, record, and decks (F)"},
                                   top.files, actions);
    }
    const Rect place = next_right(style, row, button_width(style, "Stop  00:00") + style.px(14));
    if (button(style, "stop", place, "", true)) actions.emplace_back(FileAction::record);
    tooltip(style, "Stop recording (Ctrl+R)");
    const Point dot{place.x + style.px(16), place.centre().y};
    draw_icon(style, Icon::record, dot, scene::Color::hex(0xE5484D));
    draw_text(style.fonts.body, dot + Point{style.px(14), 0}, style.theme.ink,
              "Stop  " + clock_text(*top.recorded));
}

}  // namespace

Rect show_top_bar(const Style& style, const Rect& rect, const TopBar& top, Actions& actions) {
    Rect row = rect.inset(style.px(14), (rect.h - style.px(control_height)) / 2);
    Rect field_place;
    bar(style, "top", rect, [&] {
        lesson_menu(style, row, top, actions);
        if (offers_position(top.state) && top.state.study.lesson().takes_rules())
            rule_button(style, row, actions);
        if (button(style, "help", next_right(style, row, row.h), "?")) {
            actions.emplace_back(action::ToggleHelp{});
        }
        tooltip(style, "List the keys (?)");
        file_button(style, row, top, actions);

        const float spare =
            row.w - position_buttons_width(style) - modes_width(style) - style.px(control_gap);
        field_place = next_left(style, row, std::min(style.px(widest_field), std::floor(spare)));
        if (offers_position(top.state)) {
            if (auto text = top.field.show(style, field_place)) {
                actions.emplace_back(change_position(top.state.study, std::move(*text)));
            }
            position_buttons(style, row, top, actions);
        } else {
            // The modes stay where they are in the other lessons.
            row.cut_left(position_buttons_width(style));
        }
        row.cut_left(std::floor((row.w - modes_width(style)) / 2));
        modes(style, row.cut_left(modes_width(style)), top, actions);
    });
    return field_place;
}

}  // namespace nimstep::ui
