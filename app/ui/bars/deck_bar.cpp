#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/bars/bars.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
using namespace deck;
using namespace session;
namespace {

constexpr float slide_width = 250;
constexpr float name_width = 170;
constexpr float edit_width = 60;
constexpr float strip_margin = 14;

/// Enough for the longest notes, so that the stage keeps its size from slide to slide.
float notes_height(const Style& style, const Deck& deck, float width) {
    float height = style.px(control_height);
    for (const Slide& slide : deck.slides)
        height = std::max(height, text_height(style.fonts.small, slide.notes, width));
    return height;
}

void show_notes(const Style& style, const Rect& place, const std::string& notes) {
    if (notes.empty()) return;
    const float width = place.w - style.px(strip_margin);
    const float spare = std::max(0.0F, place.h - text_height(style.fonts.small, notes, width));
    ImGui::SetCursorScreenPos({place.x, place.y + std::floor(spare / 2)});
    ImGui::BeginChild("notes", {place.w, place.h - std::floor(spare / 2)});
    paragraph(style.fonts.small, style.theme.ink, notes, width);
    ImGui::EndChild();
}

void replay_button(const Style& style, const Rect& place, const LivePlayback& live,
                   Actions& actions) {
    const std::optional<Time> played = live.replayed();
    const std::string length =
        clock_text(playback::played_at(live.recording()->cuts, live.recording()->length));
    const std::string label =
        played ? fmt::format("Stop  {} / {}", clock_text(*played), length) : "Replay  " + length;
    if (button(style, "replay", place, label, true)) actions.emplace_back(FileAction::replay);
}

}  // namespace

void show_deck_bar(const Bar& in, Rect& window) {
    const Style& style = in.style;
    const LivePlayback& live = in.session.live();
    const playback::State& state = live.state();
    const bool on_show = in.session.presenter().full_screen;
    if (!state.deck()) return;
    const Deck& deck = *state.deck()->deck;
    if (live.recorded() && deck.slides.size() == 1 && deck.slides[0].notes.empty()) return;

    const float width =
        window.w - style.px(slide_width + name_width + edit_width + control_gap + 5 * strip_margin);
    const float height = on_show
                             ? style.px(control_height)
                             : std::min(notes_height(style, deck, width), std::floor(window.h / 5));
    const Rect strip = window.cut_bottom(height + style.px(10));
    bar(style, "deck", strip, [&] {
        Rect row = strip.inset(style.px(strip_margin), 0).cut_bottom(height);
        const float slack = std::floor((height - style.px(control_height)) / 2);
        const Rect slides = row.cut_left(style.px(slide_width)).inset(0, slack);
        in.drop_down(
            {MenuName::slide, slides, slide_label(deck, state.slide_index()), "Go to a slide"});
        const bool can_be_cut = live.recording() && !live.recorded();
        if (can_be_cut || in.session.editor().obstacle().empty()) {
            in.offer(next_right(style, row, style.px(edit_width)).inset(0, slack),
                     {can_be_cut ? "Cut" : "Edit",
                      can_be_cut ? "Trim it, and cut out mistakes and pauses" : "Edit the deck",
                      EditorAction::toggle});
        }
        const Rect end = row.cut_right(style.px(name_width)).inset(0, slack);
        if (can_be_cut) {
            replay_button(style, end, live, in.actions);
        } else {
            const std::string text =
                fitted(style.fonts.small, in.session.files().deck_name(), end.w);
            const float left = end.right() - text_width(style.fonts.small, text);
            draw_text(style.fonts.small, {left, end.centre().y}, style.theme.muted, text);
        }
        if (!on_show)
            show_notes(style, row.inset(style.px(strip_margin), 0),
                       deck.slides[state.slide_index()].notes);
    });
}

}  // namespace nimstep::ui
