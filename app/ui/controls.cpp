#include "app/ui/controls.hpp"

#include "app/ui/widgets/cards.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/base/overloaded.hpp"

namespace nimstep::ui {
using namespace session;
namespace {

void show_work(const Style& style, const Rect& stage, const Session& session, Actions& actions) {
    const Rect room = stage.inset(style.px(14), style.px(10));
    const auto opening = session.opening_work();
    if (opening && progress_card(style, "opening", {room.x, room.bottom()}, {0, 1}, *opening))
        actions.emplace_back(action::Dismiss{});
    const auto sound = session.preview().work();
    if (sound && !opening && progress_card(style, "sound", {room.x, room.bottom()}, {0, 1}, *sound))
        actions.emplace_back(action::Dismiss{});
    const auto exporting = session.files().export_work();
    if (exporting &&
        progress_card(style, "export", {room.right(), room.bottom()}, {1, 1}, *exporting))
        actions.emplace_back(FileAction::cancel_export);
}

/// There a notice hides neither the title, a card's heading, nor the narration.
float over_the_footer(const Rect& stage, const scene::Canvas& canvas) {
    const gl::Placement place = gl::letterbox(gl::in_whole_pixels(stage), canvas.whole);
    return std::floor(stage.y + place(Point{0, canvas.stage().bottom()}).y);
}

}  // namespace

Rect Controls::show(const Style& style, const Rect& window, Session& session,
                    Thumbnails& thumbnails) {
    follow(session);
    // A menu needs one more frame to close.
    if (session.presenter().blank && !menus_.is_open()) return window;

    Actions actions;
    Rect between = window;
    float notice_left = style.px(14);
    if (wants_bars(session))
        notice_left = show_bars({style, session, menus_, actions}, between, thumbnails);
    const Rect stage = session.presenter().full_screen ? window : between;

    // The presenter's own screen has it then, and the room's does not.
    const Notice* const notice =
        session.presenter().own_screen().empty() ? session.notice() : nullptr;
    if (!notice || !notice->table) table_column_.clear();
    if (std::holds_alternative<modal::Help>(session.modal())) {
        show_help(style, between, session, actions);
    } else if (notice && !is_dialog(session.modal())) {
        show_notice(style, {notice_left, over_the_footer(stage, session.state().view().canvas())},
                    *notice, table_column_, actions);
    }
    if (!is_dialog(session.modal())) show_work(style, between, session, actions);
    modal_.show(style, session, actions);

    for (Action& action : actions) session.perform(std::move(action));
    return stage;
}

void Controls::follow(Session& session) {
    const Overloaded meet{[&](action::OpenMenu menu) { menus_.open(menu.name); },
                          [&](action::EditPosition) { field_.focus(); },
                          [&](ResetField) { field_.reset(session.state().open_lesson()); }};
    for (const ControlRequest& request : session.take_requests()) std::visit(meet, request);
}

/// In full screen they come over the stage for a key that needs them, or for the mouse at the top
/// or the bottom edge, and stay while they are in use.
bool Controls::wants_bars(const Session& session) {
    if (session.home()) return menus_.is_open();
    const ImGuiIO& io = ImGui::GetIO();
    const bool full_screen = session.presenter().full_screen;
    const bool at_edge =
        io.MouseDelta.y != 0 && (io.MousePos.y < 1 || io.MousePos.y >= io.DisplaySize.y - 1);
    peeking_ = full_screen && !is_dialog(session.modal()) &&
               (at_edge || (peeking_ && io.WantCaptureMouse));
    return !full_screen || peeking_ || menus_.is_open() || menus_.is_wanted() || field_.is_in_use();
}

/// Cuts them from the window, and returns the left edge for a notice, which is that of the field.
float Controls::show_bars(const Bar& in, Rect& window, Thumbnails& thumbnails) {
    menus_.pop_up(in.style, MenuName::pile, in.session, in.actions);
    const Rect top = window.cut_top(in.style.px(top_bar_height));
    const Rect field = show_top_bar(in, top, field_);
    if (in.session.cutter().is_open()) {
        cutter_.show(in, window.cut_bottom(in.style.px(CutterBar::height)));
    } else {
        show_transport(in, window.cut_bottom(in.style.px(transport_height)));
        in.session.editor().is_open() ? editor_.show(in, window, thumbnails)
                                      : show_deck_bar(in, window);
    }
    menus_.forget_absent();
    return in.session.editor().is_open() ? window.x + in.style.px(14) : field.x;
}

void Controls::use_mouse(const Style& style, const gl::Viewport& stage, Session& session) {
    const ImGuiIO& io = ImGui::GetIO();
    const Point pixel{io.MousePos.x, io.MousePos.y};
    const bool on_stage = ImGui::IsMousePosValid() && !io.WantCaptureMouse;
    const StageMouse::Reply reply = mouse_.use(
        session,
        {on_stage ? std::optional(gl::to_canvas(stage, session.resting_picture().canvas, pixel))
                  : std::nullopt,
         ImGui::IsMouseClicked(ImGuiMouseButton_Left),
         ImGui::IsMouseClicked(ImGuiMouseButton_Right), io.MouseWheel,
         ImGui::IsMouseDown(ImGuiMouseButton_Left)});
    if (reply.clickable) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (!reply.tip.empty()) tooltip_at(style, pixel, style.px(28), reply.tip);
}

std::optional<Time> Controls::next_change(Time now) const {
    if (editor_.is_moving()) return now;
    return earliest(mouse_.next_change(),
                    modal_.is_working() ? std::optional(now + Session::patience) : std::nullopt);
}

std::string Controls::title(const Session& session) const {
    return window_title(session.state(), modal_.status().value_or(session.status()));
}

}  // namespace nimstep::ui
