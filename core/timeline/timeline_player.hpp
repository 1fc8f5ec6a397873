#pragma once

#include <optional>
#include <string>

#include "core/playback/playback.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep::timeline {

/// Gives the pictures of a timeline, for times that do not run backwards.
class TimelinePlayer {
public:
    /// Both must outlive it. No picture is made of what is over by `from`, its first time.
    TimelinePlayer(const Timeline& timeline, const text::Fonts& fonts, Time from = {});

    /// The picture at that time; none if it is the same as the last one given.
    std::optional<scene::Scene> frame(Time now);

    const playback::State& state() const { return playback_.state(); }

private:
    /// The state before the last cue that may still be in motion at that time.
    playback::State skip_to(playback::State state, Time time);

    /// With all done to it that was trimmed off the start of a recording, if that comes next.
    playback::State after_lead_in(playback::State state);

    /// With any point moved to the layout that is being played, if it was recorded on another.
    playback::Command in_this_layout(const playback::Cue& cue, const playback::State& state);

    /// Says whether there were any.
    bool run_cues(Time now);

    const playback::Recording* action_;
    const text::Fonts* fonts_;
    std::size_t next_cue_ = 0;
    std::optional<std::pair<scene::Scene, scene::Scene>>
        both_layouts_;  ///< As recorded, and as played.
    bool is_stroke_left_out_ = false;
    playback::Playback playback_;
    std::string key_;
    Time key_until_{};
    std::optional<scene::Scene> last_;
    bool settled_ = false;
};

/// Whether a command leaves the step, and all that is laid out for it, as it was.
bool is_passing(const playback::Command& command);

}  // namespace nimstep::timeline
