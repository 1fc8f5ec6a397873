#pragma once

#include <map>

#include "app/session/stage_mouse.hpp"
#include "core/scene/screens/presenter_screen.hpp"

namespace nimstep::session {

/// What the presenter's own window shows, and what the mouse does there.
class PresenterView {
public:
    struct Pictures {
        scene::Scene screen;
        scene::Scene now;  ///< At rest: it is the room that watches it move.
        scene::Scene next;

        bool operator==(const Pictures&) const = default;
    };

    const Pictures& pictures() const { return pictures_; }

    /// True if the pictures have changed.
    bool follow(const Session& session, std::string time_of_day);

    /// The point is on this window's own canvas. True where it can be clicked.
    bool use_mouse(Session& session, StageMouse::Input input);

private:
    std::vector<scene::Control> offer_buttons(const Session& session);

    Pictures pictures_;
    std::map<std::string, Action> buttons_;
    StageMouse stage_mouse_;
    std::string notes_;
    float notes_scrolled_ = 0;
};

/// The answer to what is being asked, or would be asked next, or the move that wins a match.
trace::Prose answer_for_presenter(const playback::State& state);

}  // namespace nimstep::session
