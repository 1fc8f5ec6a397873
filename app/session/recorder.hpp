#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "app/platform/files.hpp"
#include "app/session/sound/take.hpp"
#include "core/playback/document.hpp"

namespace nimstep::session {

/// A recording that is being made. Each command is in the file by the time `note` returns.
class Recorder {
public:
    /// The file must already hold `start`. Times are the window's, in whole milliseconds.
    Recorder(playback::Recording start, const std::filesystem::path& path,
             std::unique_ptr<Take> voice, Time now);

    /// All three throw Failure if a file cannot be written, or the microphone has gone.
    void note(const playback::Command& command, const playback::State& after, Time now);
    void advance(Time now);
    void finish(Time now);

    /// Its clock stops. What is done meanwhile is kept, and is played as one change.
    void set_paused(bool paused, Time now);
    bool is_paused() const { return paused_at_.has_value(); }

    Time elapsed(Time now) const { return paused_at_.value_or(now) - origin_; }

    /// What has been written so far.
    const playback::Recording& recording() const { return recording_; }

    /// Null with no microphone.
    const Take* voice() const { return voice_.get(); }

private:
    playback::Recording recording_;
    platform::Journal journal_;
    std::unique_ptr<Take> voice_;
    Time origin_;
    std::optional<Time> paused_at_;
};

}  // namespace nimstep::session
