#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/playback/playback.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep {

/// Gives the pictures of a timeline, for times that do not run backwards.
class TimelinePlayer {
public:
    /// Both must outlive it.
    TimelinePlayer(const Timeline& timeline, const Fonts& fonts);

    /// The picture at that time; none if it is the same as the last one given.
    std::optional<Scene> frame(Time now);

    const State& state() const { return playback_.state(); }

private:
    /// Says whether there were any.
    bool run_cues(Time now);

    const Recording* action_;
    const Fonts* fonts_;
    Playback playback_;
    std::size_t next_cue_ = 0;
    std::string key_;
    Time key_until_{};
    std::optional<Scene> last_;
    bool settled_ = false;
};

}  // namespace nimstep
