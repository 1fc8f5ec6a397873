#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/ui/bars/bars.hpp"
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
    deck::Mode mode;
    const char* label;
    std::string_view tip;
};

constexpr auto mode_buttons = std::to_array<ModeButton>({
    {deck::Mode::watch, "Watch", "Step through the lesson"},
    {deck::Mode::predict, "Predict", "Answer before each step is shown"},
    {deck::Mode::play, "Play", "Play a match from the piles on the stage"},
});

void lesson_menu(const Bar& in, Rect& row) {
    const Style& style = in.style;
    const deck::OpenLesson& opened = in.session.state().open_lesson();
    float width = 0;
    for (const lessons::Lesson& lesson : lessons::catalog())
        width = std::max(width, menu_width(style, lesson.title));
    const Rect place = next_left(style, row, std::min(width, std::floor(row.w / 5.5F)));
    in.drop_down({MenuName::lesson, place,
                  in.session.state().in_exercise() ? "Practice" : opened.lesson().title,
                  "The lessons, in a good order"});
}

void rule_button(const Bar& in, Rect& row) {
    const Style& style = in.style;
    if (button(style, "rule", next_left(style, row, button_width(style, "Rule")), "Rule"))
        in.actions.emplace_back(action::EditRule{});
    tooltip(style, with_shortcut("Change the rule, or write your own", action::EditRule{}));
}

float position_buttons_width(const Style& style) {
    return button_width(style, "Random") + style.px(seam) + menu_width(style, "") +
           menu_width(style, "Edit") + 2 * style.px(control_gap);
}

void position_buttons(const Bar& in, Rect& row) {
    const Style& style = in.style;
    if (button(style, "random", row.cut_left(button_width(style, "Random")), "Random"))
        in.actions.emplace_back(action::Randomise{});
    tooltip(style, with_shortcut("Deal new piles", action::Randomise{}));
    row.cut_left(style.px(seam));
    const Rect arrow = next_left(style, row, menu_width(style, ""));
    in.drop_down({MenuName::outcome, arrow, "", "Deal a won or a lost position"});
    const Rect edit = next_left(style, row, menu_width(style, "Edit"));
    in.drop_down({MenuName::edit, edit, "Edit", "Change the piles, or undo"});
}

float modes_width(const Style& style) {
    float width = menu_width(style, "");
    for (const ModeButton& mode : mode_buttons)
        width += button_width(style, mode.label) + style.px(seam);
    return width;
}

void modes(const Bar& in, Rect row) {
    const Style& style = in.style;
    const State& state = in.session.state();
    const bool playable = offers_position(state);
    const deck::Mode current = state.is_editing() ? state.deck()->current().mode : state.mode();
    for (const auto& [mode, label, tip] : mode_buttons) {
        if (mode == deck::Mode::play && !playable) return;
        if (button(style, label, row.cut_left(button_width(style, label)), label,
                   mode == current)) {
            in.actions.emplace_back(command::SetMode{mode});
        }
        tooltip(style, with_shortcut(tip, command::SetMode{mode}));
        row.cut_left(style.px(seam));
    }
    const std::size_t before = in.actions.size();
    in.drop_down({MenuName::opponent, row, "", "Choose the opponent, and who starts"});
    const bool chosen = in.actions.size() > before;
    if (chosen && current != deck::Mode::play)
        in.actions.emplace_back(command::SetMode{deck::Mode::play});
}

/// While recording, the timer has the place of the File menu, of which nothing else can be used.
void file_button(const Bar& in, Rect& row) {
    const Style& style = in.style;
    const std::optional<Time> recorded = in.session.live().recorded();
    if (!recorded) {
        const Rect place = next_right(style, row, menu_width(style, "File"));
        return in.drop_down({MenuName::file, place, "File", "Export, record, and decks"});
    }
    const Rect place = next_right(style, row, button_width(style, "Stop  00:00") + style.px(14));
    if (button(style, "stop", place, "", true)) in.actions.emplace_back(FileAction::record);
    tooltip(style, with_shortcut("Stop recording", FileAction::record));
    const Point dot{place.x + style.px(16), place.centre().y};
    draw_icon(style, Icon::record, dot,
              in.session.live().recorder()->is_paused() ? style.theme.muted : recording_red);
    draw_text(style.fonts.body, dot + Point{style.px(14), 0}, style.theme.ink,
              "Stop  " + clock_text(*recorded));
    const Recorder& recorder = *in.session.live().recorder();
    if (icon_button(style, "pause", next_right(style, row, row.h),
                    recorder.is_paused() ? Icon::play : Icon::pause, recorder.is_paused()))
        in.actions.emplace_back(FileAction::pause);
    tooltip(style, with_shortcut(recorder.is_paused() ? "Go on recording" : "Pause the recording",
                                 FileAction::pause));
    if (recorder.voice())
        level_meter(style, next_right(style, row, style.px(56)).inset(0, style.px(11)),
                    recorder.voice()->level());
}

}  // namespace

void Bar::offer(const Rect& place, const MenuItem& item) const {
    if (!item.action) return idle_button(style, place, item.label);
    if (button(style, item.label.c_str(), place, item.label, item.selected))
        actions.push_back(*item.action);
    const std::string tip =
        with_shortcut(item.detail.empty() ? item.label : item.detail, *item.action);
    if (tip != item.label) tooltip(style, tip);
}

Rect show_top_bar(const Bar& in, const Rect& rect, PositionField& field) {
    const Style& style = in.style;
    Rect row = rect.inset(style.px(14), (rect.h - style.px(control_height)) / 2);
    Rect field_place;
    bar(style, "top", rect, [&] {
        if (icon_button(style, "home", next_left(style, row, row.h), Icon::home))
            in.actions.emplace_back(action::ToggleHome{});
        tooltip(style,
                with_shortcut("Home: all the lessons, and how far you are", action::ToggleHome{}));
        const bool has_lesson = !session::edits_card(in.session.state());
        if (has_lesson) lesson_menu(in, row);
        if (offers_position(in.session.state()) && in.session.state().lesson().takes_rules())
            rule_button(in, row);
        if (button(style, "help", next_right(style, row, row.h), "?"))
            in.actions.emplace_back(action::ToggleHelp{});
        tooltip(style, with_shortcut("List the keys", action::ToggleHelp{}));
        file_button(in, row);

        const float spare =
            row.w - position_buttons_width(style) - modes_width(style) - style.px(control_gap);
        field_place = next_left(style, row, std::min(style.px(widest_field), std::floor(spare)));
        if (offers_position(in.session.state())) {
            if (auto text = field.show(style, field_place)) {
                in.actions.emplace_back(
                    change_position(in.session.state().open_lesson(), std::move(*text)));
            }
            position_buttons(in, row);
        } else {
            // The modes stay where they are in the other lessons.
            row.cut_left(position_buttons_width(style));
        }
        row.cut_left(std::floor((row.w - modes_width(style)) / 2));
        if (has_lesson) modes(in, row.cut_left(modes_width(style)));
    });
    return field_place;
}

}  // namespace nimstep::ui
