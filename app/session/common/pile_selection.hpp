#pragma once

#include <cstddef>
#include <optional>

#include "app/session/common/action.hpp"
#include "core/playback/playback.hpp"

namespace nimstep::session {

/// Which pile an edit changes: the one held, or else the one under the mouse or the lesson's
/// pointer, or else the last.
class PileSelection {
public:
    /// None where there are no piles, or the numbers are not sizes.
    std::optional<std::size_t> pile(const playback::Playback& playback) const;
    /// On a graph that can be drawn on, the node that is held or under the mouse.
    std::optional<Count> node(const playback::Playback& playback) const;
    /// None where the edit cannot be made, as when an empty pile is to lose a stone.
    std::optional<playback::Command> command_for(const playback::Playback& playback,
                                                 PileEdit edit) const;
    bool is_holding() const { return held_.has_value(); }

    /// Holds on to that pile, since an edit may move it from under the mouse or the pointer.
    void grip(const playback::Playback& playback);
    void next(const playback::Playback& playback);

    /// Lets go once the user's attention has moved on.
    void follow(const playback::Command& command);

private:
    std::optional<std::size_t> held_;
    std::optional<Count> held_node_;
};

}  // namespace nimstep::session
