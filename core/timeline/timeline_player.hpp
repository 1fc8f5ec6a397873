#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/playback/playback.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep::timeline {

/// Gives the pictures of a timeline, for times that do not run backwards.
class TimelinePlayer {
public:
    /// Both must outlive it.
    TimelinePlayer(const Timeline& timeline, const text::Fonts& fonts);

    /// The picture at that time; none if it is the same as the last one given.
    std::optional<scene::Scene> frame(Time now);

    const playback::State& state() const { return playback_.state(); }

private:
    /// Says whether there were any.
    bool run_cues(Time now);

    const playback::Recording* action_;
    const text::Fonts* fonts_;
    playback::Playback playback_;
    std::size_t next_cue_ = 0;
    std::string key_;
    Time key_until_{};
    std::optional<scene::Scene> last_;
    bool settled_ = false;
};

}  // namespace nimstep::timeline
