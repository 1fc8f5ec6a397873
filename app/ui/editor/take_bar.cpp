#include "app/ui/editor/take_bar.hpp"

#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
using namespace session;
namespace {

using Phase = VoiceRecorder::Phase;

MenuItems take_buttons(const Session& session) {
    const VoiceRecorder& recorder = session.voice_recorder();
    if (recorder.phase() == Phase::counting)
        return {{"Cancel", "Record nothing", TakeAction::close}};
    if (recorder.phase() == Phase::speaking) {
        return {{.label = "Stop",
                 .detail = "Keep this take",
                 .action = TakeAction::stop,
                 .selected = true},
                {"Next step", "Go on speaking, into the next step",
                 only_if(recorder.next_words().has_value(), TakeAction::turn)},
                {"Again", "Start this take over", TakeAction::again},
                {"Cancel", "Leave the deck as it was", TakeAction::close}};
    }
    return {{"Done", "Back to editing", TakeAction::close},
            {.label = "Speak the next",
             .detail = "A new take, for the step after these (Enter)",
             .action = TakeAction::go_on,
             .selected = true},
            {"Again", "Another take; this one stays in its folder", TakeAction::again},
            {session.preview().is_running() ? "Stop" : "Listen", "As the video will have it",
             TakeAction::listen}};
}

void show_take_status(const Style& style, const VoiceRecorder& recorder, Rect row) {
    if (recorder.phase() == Phase::taken) {
        return draw_text(style.fonts.small, {row.x, row.centre().y}, style.theme.muted,
                         fitted(style.fonts.small, recorder.outcome(), row.w));
    }
    const bool is_counting = recorder.phase() == Phase::counting;
    draw_icon(style, Icon::record, row.cut_left(style.px(24)).centre(),
              is_counting ? style.theme.muted : recording_red);
    const Rect clock = row.cut_left(style.px(92));
    draw_text(style.fonts.body, {clock.x + style.px(4), clock.centre().y}, style.theme.ink,
              is_counting ? "Get ready" : clock_text(recorder.elapsed()));
    level_meter(style, row.cut_left(std::min(row.w, style.px(280))).inset(0, style.px(10)),
                recorder.level());
}

}  // namespace

void show_take_bar(const Bar& in, const Rect& rect) {
    const Style& style = in.style;
    const VoiceRecorder& recorder = in.session.voice_recorder();
    bar(style, "take", rect, [&] {
        Rect area = rect.inset(style.px(16), style.px(10));
        Rect row = area.cut_bottom(style.px(control_height));
        for (const MenuItem& item : take_buttons(in.session))
            in.offer(next_right(style, row, button_width(style, item.label)), item);
        show_take_status(style, recorder, row);
        const Rect next = area.cut_bottom(style.px(30));
        if (recorder.next_words() && recorder.is_listening()) {
            draw_text(style.fonts.body, {next.x, next.centre().y}, style.theme.muted,
                      fitted(style.fonts.body, "Next (Right): " + *recorder.next_words(), next.w));
        }
        const bool fits_large =
            text_height(style.fonts.heading, recorder.words(), area.w) <= area.h;
        ImGui::SetCursorScreenPos({area.x, area.y});
        ImGui::BeginChild("words", {area.w, area.h});
        paragraph(fits_large ? style.fonts.heading : style.fonts.body, style.theme.ink,
                  recorder.words(), area.w - style.px(fits_large ? 0 : 20));
        ImGui::EndChild();
    });
}

}  // namespace nimstep::ui
