#include "app/session/stage_mouse.hpp"

#include <cmath>

#include "core/scene/hand.hpp"

namespace nimstep::session {
using namespace playback;

namespace {

StageMouse::Reply use_home(Session& session, const StageMouse::Input& input, bool moved) {
    if (!input.point) return {};
    const HomeScreen& home = *session.home();
    std::optional<Action> action = home.action_at(*input.point);
    const std::optional<std::size_t> card = home.card_at(*input.point);
    const bool clickable = action.has_value();
    if (action && input.clicked) {
        session.perform(std::move(*action));
    } else if (moved && card && card != home.selected()) {
        session.perform(action::SelectCard{*card});
    }
    return {clickable};
}

}  // namespace

StageMouse::Reply StageMouse::use(Session& session, Input input) {
    // A mouse that merely lies on a card must not undo what the keys have chosen.
    const auto before = std::exchange(point_at_home_, session.home() ? input.point : std::nullopt);
    const bool moved = before && before != input.point;
    if (session.home()) {
        grip_.reset();
        return use_home(session, input, moved);
    }
    return use_stage(session, input);
}

StageMouse::Reply StageMouse::use_stage(Session& session, Input input) {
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
    if (steps && input.point && !stage.click(*input.point) && !stage.draggable_at(*input.point)) {
        session.perform(command::Forward{});
        return {};
    }
    if (input.point && (help || !canvas.contains(*input.point))) input.point.reset();
    point_at(session, input.point);
    if (drag(session, input)) return {.clickable = true};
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

/// True while it has the mouse.
bool StageMouse::drag(Session& session, const Input& input) {
    constexpr float least_drag = 10;
    const Playback& stage = session.live().playback();
    if (const auto slot =
            input.clicked && input.point ? stage.draggable_at(*input.point) : std::nullopt)
        grip_ = Grip{*slot, *input.point};
    if (!grip_) return false;
    const Point shift = input.point.value_or(grip_->start) - grip_->start;
    if (std::hypot(shift.x, shift.y) >= least_drag && !std::exchange(grip_->moved, true))
        session.perform(command::Lift{grip_->slot});
    if (input.held) return true;

    const Grip grip = *std::exchange(grip_, std::nullopt);
    if (grip.moved) {
        // Off the stage, it goes back where it was.
        session.perform(command::Drop{
            input.point ? scene::slot_at(stage.resting_picture(), *input.point) : grip.slot});
    } else if (const std::optional<Command> command = stage.click(grip.start)) {
        session.perform(*command);
    }
    return true;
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
