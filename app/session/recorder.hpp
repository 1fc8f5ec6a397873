#pragma once

#include <filesystem>

#include "app/platform/journal.hpp"
#include "core/playback/state.hpp"

namespace nimstep::session {

/// A recording that is being made. Each command is in the file by the time `note` returns.
class Recorder {
public:
    /// The file must already hold `start`. Times are the window's, in whole milliseconds.
    Recorder(playback::Recording start, const std::filesystem::path& path, Time now);

    /// Both throw Failure if the file cannot be written.
    void note(const playback::Command& command, const playback::State& after, Time now);
    void finish(Time now);

    Time elapsed(Time now) const { return now - origin_; }

    /// What has been written so far.
    const playback::Recording& recording() const { return recording_; }

private:
    playback::Recording recording_;
    platform::Journal journal_;
    Time origin_;
};

}  // namespace nimstep::session
