#pragma once

#include <optional>

#include "app/session/common/stage_drag.hpp"
#include "app/web/browser_session.hpp"

namespace nimstep::web {

/// Turns what a mouse or a finger does on the stage into actions. A click counts only when it is
/// let go, since a finger may be starting to scroll or to swipe.
class StagePointer {
public:
    /// The session must outlive it.
    explicit StagePointer(BrowserSession& session) : session_(&session) {}

    void press(Point point);
    /// There is no point off the stage.
    void move(std::optional<Point> point);
    /// Nor is there when the browser has taken the gesture over.
    void release(std::optional<Point> point);

    bool is_holding() const { return drag_.is_holding(); }

private:
    session::StageDrag::Send sender() const;

    BrowserSession* session_;
    session::StageDrag drag_;
    std::optional<Point> press_;
};

}  // namespace nimstep::web
