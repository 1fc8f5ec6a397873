#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/platform/files.hpp"
#include "core/playback/state.hpp"
#include "core/timeline/timeline.hpp"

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

/// What is on the stage: the playback, which may be being recorded, or a replay in its place.
class LivePlayback {
public:
    /// The fonts must outlive it. They are given the font of whichever deck is open.
    /// `recording` is that of the state's deck, if it has one.
    LivePlayback(playback::State state, std::optional<playback::Recording> recording,
                 text::Fonts& fonts);

    const playback::Playback& playback() const { return playback_; }
    const playback::State& state() const {
        return replay_ ? replay_->timeline_player.state() : playback_.state();
    }
    scene::Scene frame() const { return replay_ ? replay_->scene : playback_.frame(now_); }

    /// The same once it has stopped moving.
    scene::Scene settled_frame() const {
        return replay_ ? replay_->scene : playback_.frame(std::max(now_, playback_.arrival()));
    }

    const text::Fonts& fonts() const { return *fonts_; }

    /// How many times a deck has been opened, reloaded or closed.
    std::size_t openings() const { return openings_; }

    /// How far the motion into this step has come, from 0 to 1.
    float progress() const { return replay_ ? 1 : playback_.progress(now_); }

    /// Whether the open deck is a recording, made or being made; null if not.
    const playback::Recording* recording() const { return recording_ ? &*recording_ : nullptr; }

    /// What is open, or else a deck of what is showing.
    playback::Document document() const { return {playback::deck_of(state()), recording_}; }

    /// The same, with what is on the stage in its slide. A recording stays as it was
    /// made.
    playback::Document document_to_save() const;

    void advance(Time now);
    std::optional<playback::Command> due() const;
    std::optional<Time> next_change() const;

    /// It ends a replay.
    void apply(const playback::Command& command);

    // These change decks, so the picture cuts with no movement. None is for while recording.
    void open(playback::Document document);
    void revise(playback::Document document);
    void add_slide() { cut(playback::command::AddSlide{}); }
    void keep_stage() { cut(playback::command::KeepStage{}); }
    void show_in_editor(std::shared_ptr<const deck::Deck> deck, deck::Spot spot) {
        cut(playback::command::ShowInEditor{std::move(deck), spot});
    }
    void leave_editor() { cut(playback::command::LeaveEditor{}); }
    void close();
    void cut(const playback::Command& command);

    /// Starts a file with the document from `start_of_recording`, and goes on from its opening
    /// state.
    void record(playback::Document start, const std::filesystem::path& path);

    /// The recording becomes the open deck.
    void stop_recording();

    /// How long it has run; none if nothing is being recorded.
    std::optional<Time> recorded() const;

    /// Why a recording was cut short, told once.
    std::optional<std::string> take_failure();
    bool has_failed() const { return failure_.has_value(); }

    /// The open deck must be a recording.
    void replay();
    void stop_replay();
    std::optional<Time> replayed() const;

private:
    struct Replay {
        Replay(playback::Document document, const text::Fonts& fonts, Time now);

        timeline::Timeline play;
        timeline::TimelinePlayer timeline_player;
        Time origin;
        scene::Scene scene;
    };

    playback::Playback fresh_playback(playback::State state);
    void restart(playback::State state);
    void keep_recording();

    text::Fonts* fonts_;

    playback::Playback playback_;
    Time now_{};
    std::optional<playback::Recording> recording_;
    std::optional<Recorder> recorder_;
    std::optional<std::string> failure_;
    std::optional<Replay> replay_;
    std::size_t openings_ = 0;
};

}  // namespace nimstep::session
