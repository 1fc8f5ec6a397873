#include "app/ui/editor/editor_view.hpp"

#include "app/ui/editor/take_bar.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::ui {
using namespace session;
namespace {

constexpr float tool_bar_height = 42;
constexpr float least_notes_height = 110;

void show_tool_bar(const Bar& in, const Rect& rect) {
    const Style& style = in.style;
    const DeckEditor& editor = in.session.editor();
    bar(style, "tools", rect, [&] {
        Rect row = rect.inset(style.px(14), 0).cut_top(style.px(control_height));
        const auto left = [&](const MenuItem& item) {
            in.offer(next_left(style, row, button_width(style, item.label)), item);
        };
        const auto right = [&](const MenuItem& item) {
            in.offer(next_right(style, row, button_width(style, item.label)), item);
        };

        in.drop_down({MenuName::add, next_left(style, row, menu_width(style, "Add a slide")),
                      "Add a slide", "After this one"});
        in.drop_down({MenuName::arrange, next_left(style, row, menu_width(style, "Slide")), "Slide",
                      "Duplicate, move or delete it"});
        const std::optional<Time> length = in.session.preview().length();
        in.drop_down({MenuName::video, next_left(style, row, menu_width(style, "Video 00:00")),
                      length ? "Video " + clock_text(*length) : "Video",
                      "Its voice, music and shape"});
        left({.label = "Undo", .action = only_if(editor.can_undo(), playback::command::Undo{})});
        left({.label = "Redo", .action = only_if(editor.can_redo(), playback::command::Redo{})});
        right({.label = "Done",
               .detail = "Stop editing",
               .action = EditorAction::toggle,
               .selected = true});
        const bool has_two = in.session.presenter().screens.size() > 1;
        right({"Present",
               has_two ? "On the other screen, with your notes on this one"
                       : "In full screen, from this step",
               has_two ? Switch::presenter_window : Switch::full_screen});
        right({"Sheet…", "A practice sheet, on your own numbers", FileAction::make_sheet});
        right({"Export…", "A PDF, a page or a video", FileAction::start_export});
        right({"Save", "Save the deck", FileAction::save});
        const std::string name = fitted(style.fonts.small, in.session.files().deck_name(), row.w);
        draw_text(style.fonts.small,
                  {row.right() - text_width(style.fonts.small, name), row.centre().y},
                  style.theme.muted, name);
    });
}

/// The first of them, which a click starts to mend.
void show_fault(const Bar& in, Rect& area) {
    const Style& style = in.style;
    const std::vector<deck::Fault>& faults = in.session.editor().faults();
    if (faults.empty()) return;
    const deck::Fault& fault = faults.front();
    const playback::State& state = in.session.state();
    const bool is_narration = fault.field && fault.field->kind == deck::Field::Kind::narration;
    const auto step = is_narration ? state.trace().if_shown(fault.field->index) : std::nullopt;
    const std::string words = (step ? fmt::format("Step {}: ", *step + 1) : "") + fault.sentence();
    const Rect place = area.cut_top(text_height(style.fonts.small, words, area.w) + style.px(6));
    if (hit_area("fault", place)) {
        if (step) in.actions.emplace_back(playback::command::GoTo{*step});
        in.actions.push_back(fault.field ? Action(action::TypeIn{*fault.field})
                                         : FileAction::choose_image);
    }
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::SetCursorScreenPos({place.x, place.y});
    paragraph(style.fonts.small, style.theme.odd, words, place.w);
}

void show_notes_box(const Bar& in, const Rect& rect) {
    const Style& style = in.style;
    const std::string& notes = in.session.state().deck()->current().notes;
    bar(style, "under", rect, [&] {
        if (in.session.editor().typing()) return;
        Rect area = rect.inset(style.px(6), style.px(8));
        show_fault(in, area);
        if (hit_area("notes", area))
            in.actions.emplace_back(action::TypeIn{{deck::Field::Kind::notes}});
        if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
        fill(area, style.theme.panel, style.px(7));
        const Rect inside = area.inset(style.px(12), style.px(8));
        ImGui::PushClipRect({inside.x, inside.y}, {inside.right(), inside.bottom()}, true);
        ImGui::SetCursorScreenPos({inside.x, inside.y});
        paragraph(
            style.fonts.body, notes.empty() ? style.theme.muted : style.theme.ink,
            notes.empty() ? "Click to add notes for this slide, which only you will see" : notes,
            inside.w);
        ImGui::PopClipRect();
    });
}

}  // namespace

void EditorView::show(const Bar& in, Rect& window, Thumbnails& thumbnails) {
    const Style& style = in.style;
    show_tool_bar(in, window.cut_top(style.px(tool_bar_height)));
    strip_.show(in, window.cut_left(style.px(SlideStrip::width)), thumbnails);
    if (in.session.voice_recorder().phase() == VoiceRecorder::Phase::closed)
        panel_.show(in, window.cut_right(style.px(SlidePanel::width)));
    const Rect canvas = in.session.state().view().canvas().whole;
    const float spare = std::floor(window.h - window.w * canvas.h / canvas.w);
    if (in.session.voice_recorder().phase() != VoiceRecorder::Phase::closed)
        return show_take_bar(in, window.cut_bottom(std::max(spare, style.px(take_bar_height))));
    show_notes_box(in, window.cut_bottom(std::max(spare, style.px(least_notes_height))));
    if (in.session.editor().typing())
        typing_.show(in, {window.x, window.bottom(), window.w,
                          ImGui::GetIO().DisplaySize.y - window.bottom()});
}

}  // namespace nimstep::ui
