#pragma once

#include <functional>
#include <optional>

#include "core/playback/playback.hpp"

namespace nimstep::session {

/// Whether a press has moved too far to be a click.
bool is_far(Point from, Point to, float least = 10);

/// A press on stones that can be carried, or on a node that an arrow can be pulled from. It is a
/// click if it is let go where it began.
class StageDrag {
public:
    using Send = std::function<void(const playback::Command&)>;

    /// Each takes hold of such a thing, if there is one at the point.
    void grip_stones(const playback::Playback& stage, Point point);
    void grip_node(const playback::Playback& stage, Point point);

    bool is_holding() const { return grip_.has_value(); }
    void forget() { grip_.reset(); }

    /// There is no point off the stage.
    void move(const playback::Playback& stage, std::optional<Point> point, const Send& send);

    /// Off the stage, stones go back where they were. An arrow that ends on no node gets a new one.
    void let_go(const playback::Playback& stage, std::optional<Point> point, const Send& send);

private:
    struct Grip {
        Point start;
        std::optional<trace::Slot> slot;  ///< None for a node.
        bool moved = false;
    };

    std::optional<Grip> grip_;
};

}  // namespace nimstep::session
