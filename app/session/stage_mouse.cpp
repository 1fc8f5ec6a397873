#include "app/session/stage_mouse.hpp"

namespace nimstep::session {
using namespace playback;

StageMouse::Reply StageMouse::use(Session& session, Input input) {
    const PresenterOptions& presenter = session.presenter();
    const bool help = std::holds_alternative<modal::Help>(session.modal());
    if (input.clicked && presenter.blank) {
        session.perform(Switch::blank);
        return {};
    }
    if (input.clicked && input.point && help) {
        session.perform(action::Dismiss{});
        return {};
    }
    if (presenter.blank || session.live().replayed()) return {};

    const Playback& stage = session.live().playback();
    // In a match, a click that misses its stone must not end the slide.
    const bool steps = input.clicked && presenter.clicks_forward() && !session.state().playing();
    if (steps && input.point && !stage.click(*input.point)) {
        session.perform(command::Forward{});
        return {};
    }
    if (input.point && (help || !canvas.contains(*input.point))) input.point.reset();
    point_at(session, input.point);
    if (!input.point) return {};

    const std::optional<Command> command = stage.click(*input.point);
    if (command && input.clicked) session.perform(*command);
    if (input.right_clicked && offers_position(session.state()))
        session.perform(action::OpenMenu{MenuName::pile});
    // Only where a click would edit too, so that a stray turn ends no match or question.
    if ((command && is<command::Resize>(*command)) || session.selection().is_holding())
        turn_wheel(session, input.wheel);
    // A presenter rests the pointer to show something, which a tip would cover.
    const bool tips = session.is_tip_due() && !presenter.full_screen && !presenter.spotlight;
    return {command.has_value(), tips ? stage.tip(*input.point) : ""};
}

/// A recording gets one place of the mouse a frame, however often the mouse reports.
void StageMouse::point_at(Session& session, std::optional<Point> point) {
    const bool moved = point != session.state().mouse;
    put_off_ = moved && session.live().recorded() && session.now() < next_pointing_;
    if (!moved || put_off_) return;
    next_pointing_ = session.now() + std::chrono::milliseconds(17);
    session.perform(command::PointAt{point});
}

void StageMouse::turn_wheel(Session& session, float lines) {
    wheel_ += lines;
    const int turns = static_cast<int>(wheel_);
    wheel_ -= static_cast<float>(turns);
    for (int turn = 0; turn < std::abs(turns); ++turn)
        session.edit_pile(turns > 0 ? PileEdit::add_stone : PileEdit::remove_stone);
}

}  // namespace nimstep::session
