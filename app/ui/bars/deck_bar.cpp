#include "app/ui/bars/deck_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/widgets/widgets.hpp"
#include "core/base/wording.hpp"

namespace nimstep::ui {

using namespace deck;
using namespace session;

namespace {

constexpr float scene_width = 250;
constexpr float name_width = 170;
constexpr float margin = 14;

std::string scene_label(const Deck& deck, std::size_t scene) {
    return fmt::format("{}. {}", scene + 1, deck.slides[scene].title());
}

MenuItems scene_items(const playback::State& state) {
    constexpr std::size_t most_piles_spelled = 6;
    MenuItems items;
    for (const Slide& scene : state.deck->slides) {
        const Piles& piles = scene.study.piles();
        const std::string position = piles.size() <= most_piles_spelled
                                         ? spelled(piles.position())
                                         : counted(piles.size(), "pile");
        const std::size_t index = items.size();
        items.push_back(
            {.label = scene_label(*state.deck, index) + (scene.card ? "" : ": " + position),
             .action = playback::command::GoToSlide{index},
             .selected = index == state.scene});
    }
    return items;
}

/// Enough for the longest notes, so that the stage keeps its size from scene to scene.
float notes_height(const Style& style, const Deck& deck, float width) {
    float height = style.px(control_height);
    for (const Slide& scene : deck.slides) {
        height = std::max(height, text_height(style.fonts.small, scene.notes, width));
    }
    return height;
}

void show_notes(const Style& style, const Rect& place, const std::string& notes) {
    if (notes.empty()) return;
    const float width = place.w - style.px(margin);
    const float spare = std::max(0.0F, place.h - text_height(style.fonts.small, notes, width));
    ImGui::SetCursorScreenPos({place.x, place.y + std::floor(spare / 2)});
    ImGui::BeginChild("notes", {place.w, place.h - std::floor(spare / 2)});
    paragraph(style.fonts.small, style.theme.ink, notes, width);
    ImGui::EndChild();
}

void replay_button(const Style& style, const Rect& place, const LivePlayback& player,
                   Actions& actions) {
    const std::optional<Time> played = player.replayed();
    const std::string length = clock_text(player.state().deck->recording.value().length);
    const std::string label =
        played ? fmt::format("Stop  {} / {}", clock_text(*played), length) : "Replay  " + length;
    if (button(style, "replay", place, label, true)) actions.emplace_back(FileAction::replay);
}

}  // namespace

std::string clock_text(Time time) {
    const auto seconds = time / std::chrono::seconds(1);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void show_deck_bar(const Style& style, Rect& window, const LivePlayback& player,
                   std::string_view name, bool on_show, Menus& menus, Actions& actions) {
    const playback::State& state = player.state();
    if (!state.deck) return;
    const Deck& deck = *state.deck;
    if (player.recorded() && deck.slides.size() == 1 && deck.slides[0].notes.empty()) return;

    const float width = window.w - style.px(scene_width + name_width + 5 * margin);
    const float height = on_show
                             ? style.px(control_height)
                             : std::min(notes_height(style, deck, width), std::floor(window.h / 5));
    const Rect strip = window.cut_bottom(height + style.px(10));
    bar(style, "deck", strip, [&] {
        Rect row = strip.inset(style.px(margin), 0).cut_bottom(height);
        const float slack = std::floor((height - style.px(control_height)) / 2);
        const Rect slides = row.cut_left(style.px(scene_width)).inset(0, slack);
        menus.drop_down(
            style, {MenuName::scene, slides, scene_label(deck, state.scene), "Go to a scene (G)"},
            [&] { return scene_items(state); }, actions);
        const Rect end = row.cut_right(style.px(name_width)).inset(0, slack);
        if (deck.recording && !player.recorded()) {
            replay_button(style, end, player, actions);
        } else {
            const std::string text = fitted(style.fonts.small, name, end.w);
            const float left = end.right() - text_width(style.fonts.small, text);
            draw_text(style.fonts.small, {left, end.centre().y}, style.theme.muted, text);
        }
        if (!on_show)
            show_notes(style, row.inset(style.px(margin), 0), deck.slides[state.scene].notes);
    });
}

}  // namespace nimstep::ui
