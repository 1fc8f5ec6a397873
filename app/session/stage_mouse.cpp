// The part of the workbench that follows the mouse on the stage.

#include <cstdlib>

#include "app/session/choices.hpp"
#include "app/session/session.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace nimstep::session {
namespace {

constexpr Time pointing_period = std::chrono::milliseconds(17);

}  // namespace

void Session::use_mouse(const ui::Style& style, std::optional<Point> point) {
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (presenter_.blank) {
        if (clicked) flip(Switch::blank);
        return;
    }
    if (point && help_ && clicked) return dismiss();
    if (player_.replayed()) return;
    // In a match, a click that misses its stone must not end the scene.
    const bool steps = point && clicked && presenter_.clicks_forward() && !state().contest;
    if (steps && !player_.playback().click(*point)) return send(playback::command::Forward{});
    if (point && (help_ || !canvas.contains(*point))) point.reset();
    point_at(point);
    if (!point) return;

    const std::optional<playback::Command> meaning = player_.playback().click(*point);
    if (meaning) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (meaning && clicked) send(*meaning);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && offers_position(state())) {
        hand_.grip(player_.playback());
        menus_.open(MenuName::pile);
    }
    // Only where a click would edit too, so that a stray turn ends no match or question.
    const bool editable = meaning && std::holds_alternative<playback::command::Resize>(*meaning);
    if (editable || hand_.is_holding()) use_wheel(ImGui::GetIO().MouseWheel);
    // A presenter rests the pointer to show something, which a tip would cover.
    if (!tip_due_ || now_ < *tip_due_ || presenter_.full_screen || presenter_.spotlight) return;
    if (const std::string tip = player_.playback().tip(*point); !tip.empty()) {
        ui::tooltip_at(style, {ImGui::GetMousePos().x, ImGui::GetMousePos().y}, style.px(28), tip);
    }
}

/// A recording gets one place of the mouse a frame, however often the mouse reports.
void Session::point_at(std::optional<Point> point) {
    const bool moved = point != state().mouse;
    pointing_put_off_ = moved && player_.recorded() && now_ < next_pointing_;
    if (!moved || pointing_put_off_) return;
    next_pointing_ = now_ + pointing_period;
    send(playback::command::PointAt{point});
}

void Session::use_wheel(float lines) {
    wheel_ += lines;
    const int turns = static_cast<int>(wheel_);
    wheel_ -= static_cast<float>(turns);
    for (int turn = 0; turn < std::abs(turns); ++turn) {
        edit(turns > 0 ? PileEdit::add_stone : PileEdit::remove_stone);
    }
}

}  // namespace nimstep::session
