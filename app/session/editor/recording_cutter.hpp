#pragma once

#include <optional>
#include <vector>

#include "app/session/files/file_commands.hpp"

namespace nimstep::session {

/// Chooses what to leave out of the open recording. Its times are those of the recording as it was
/// made, and it changes nothing but the list of cuts.
class RecordingCutter {
public:
    /// All must outlive it.
    RecordingCutter(LivePlayback& live, FileCommands& files, VideoPreview& preview,
                    Notices& notices)
        : live_(&live), files_(&files), preview_(&preview), notices_(&notices) {}

    bool is_open() const { return whole_ != nullptr; }

    /// The open deck must be a recording that is not being made.
    void open();
    void close();

    Time playhead() const { return playhead_; }
    std::optional<Stretch> selection() const;
    const playback::Recording& recording() const { return *live_->recording(); }

    /// When each thing was done, but for the moves of the mouse.
    const std::vector<Time>& events() const { return events_; }

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }

    void perform(CutAction action);
    void perform(action::SelectTime select);

    /// True if that command was for it. Any that would change the stage closes it.
    bool takes(const playback::Command& command);

    void follow_stage();

private:
    const playback::Cuts& cuts() const { return recording().cuts; }
    Stretch selection_or_cut() const;
    void show_playhead();
    void move_to(Time time);
    void move_to_event(bool forwards);
    void play_or_stop();
    void change(playback::Cuts next);
    void trade(std::vector<playback::Cuts>& from, std::vector<playback::Cuts>& to);
    void shorten_pauses();

    LivePlayback* live_;
    FileCommands* files_;
    VideoPreview* preview_;
    Notices* notices_;
    SharedVideo whole_;   ///< With nothing cut.
    SharedVideo as_cut_;  ///< Null until it is needed.
    std::vector<Time> events_;
    Time playhead_{};
    std::optional<Time> mark_;  ///< The selection runs from here to the playhead.
    std::vector<playback::Cuts> past_;
    std::vector<playback::Cuts> future_;
    std::size_t openings_ = 0;
};

}  // namespace nimstep::session
