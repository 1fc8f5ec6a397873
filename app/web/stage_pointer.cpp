#include "app/web/stage_pointer.hpp"

namespace nimstep::web {
using namespace playback;

session::StageDrag::Send StagePointer::sender() const {
    return [this](const Command& command) { session_->perform(command); };
}

void StagePointer::press(Point point) {
    move(point);
    drag_.grip_stones(session_->playback(), point);
    drag_.grip_node(session_->playback(), point);
    if (!drag_.is_holding()) press_ = point;
}

void StagePointer::move(std::optional<Point> point) {
    // A fingertip rolls further than a mouse slips.
    constexpr float most_slip = 30;
    if (point != session_->state().mouse) session_->perform(command::PointAt{point});
    if (press_ && (!point || session::is_far(*press_, *point, most_slip))) press_.reset();
    drag_.move(session_->playback(), point, sender());
}

void StagePointer::release(std::optional<Point> point) {
    move(point);
    drag_.let_go(session_->playback(), point, sender());
    const std::optional<Point> start = std::exchange(press_, std::nullopt);
    if (const auto command = start ? session_->playback().click(*start) : std::nullopt)
        session_->perform(*command);
}

}  // namespace nimstep::web
