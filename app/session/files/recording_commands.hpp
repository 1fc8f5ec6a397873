#pragma once

#include "app/session/common/notices.hpp"
#include "app/session/files/deck_file.hpp"
#include "app/session/live_playback.hpp"

namespace nimstep::session {

/// Starts and stops a recording, whose file becomes the open deck's.
class RecordingCommands {
public:
    /// All four must outlive it.
    RecordingCommands(LivePlayback& live, Notices& notices, DeckFile& file,
                      const platform::AudioDevices* devices)
        : live_(&live), notices_(&notices), file_(&file), devices_(devices) {}

    void start(action::Record wish, const std::filesystem::path& path, Time now);
    void stop();

    /// If the recording could no longer be written, says so, and leaves it open to be saved.
    void report_failure();

private:
    LivePlayback* live_;
    Notices* notices_;
    DeckFile* file_;
    const platform::AudioDevices* devices_;
};

}  // namespace nimstep::session
