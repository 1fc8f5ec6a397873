#pragma once

#include "app/session/common/stage_drag.hpp"
#include "app/session/session.hpp"

namespace nimstep::session {

/// Turns what the mouse does on the stage into actions.
class StageMouse {
public:
    struct Input {
        std::optional<Point> point;  ///< On the canvas; none where the mouse belongs to a control.
        bool clicked = false;
        bool right_clicked = false;
        float wheel = 0;    ///< In lines.
        bool held = false;  ///< The left button is down.
    };

    struct Reply {
        bool clickable = false;
        std::string tip;
    };

    Reply use(Session& session, Input input);

    /// When it wants to be used again, even with no new input.
    std::optional<Time> next_change() const {
        return put_off_ ? std::optional(next_pointing_) : std::nullopt;
    }

private:
    Reply use_stage(Session& session, Input input);
    Reply use_picture(Session& session, const Input& input);
    Reply draw(Session& session, const Input& input);
    void follow_press(Session& session, const Input& input);
    void point_at(Session& session, std::optional<Point> point);
    void turn_wheel(Session& session, float lines);
    bool drag(Session& session, const Input& input);

    StageDrag drag_;
    std::optional<Point> press_;       ///< Of a button that may yet be a click that steps forward.
    std::optional<Point> stroke_end_;  ///< While ink is being drawn.
    std::optional<Point> point_at_home_;
    bool is_pointing_ = false;

    float wheel_ = 0;  ///< A touchpad turns it by fractions of a line.
    Time next_pointing_{};
    bool put_off_ = false;
};

}  // namespace nimstep::session
