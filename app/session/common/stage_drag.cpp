#include "app/session/common/stage_drag.hpp"

#include <cmath>
#include <utility>

#include "core/scene/marks/hand.hpp"

namespace nimstep::session {
using namespace playback;

bool is_far(Point from, Point to, float least) {
    return std::hypot(to.x - from.x, to.y - from.y) >= least;
}

void StageDrag::grip_stones(const Playback& stage, Point point) {
    if (const auto slot = stage.draggable_at(point)) grip_ = Grip{point, slot};
}

void StageDrag::grip_node(const Playback& stage, Point point) {
    if (stage.node_at(point)) grip_ = Grip{point};
}

void StageDrag::move(const Playback& stage, std::optional<Point> point, const Send& send) {
    if (!grip_ || !point || !is_far(grip_->start, *point) || std::exchange(grip_->moved, true))
        return;
    send(grip_->slot ? Command(command::Lift{*grip_->slot})
                     : command::Pull{stage.node_at(grip_->start)});
}

void StageDrag::let_go(const Playback& stage, std::optional<Point> point, const Send& send) {
    if (!grip_) return;
    const Grip grip = *std::exchange(grip_, std::nullopt);
    const std::optional<Count> from = stage.state().pulled_from;
    if (!grip.moved) {
        if (const std::optional<Command> command = stage.click(grip.start)) send(*command);
    } else if (grip.slot) {
        send(command::Drop{point ? scene::slot_at(stage.resting_picture(), *point) : grip.slot});
    } else if (from && point && stage.node_at(*point) != from) {
        send(command::Link{from, stage.node_at(*point)});
    } else {
        send(command::Pull{});
    }
}

}  // namespace nimstep::session
