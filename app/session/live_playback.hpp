#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/session/recorder.hpp"
#include "app/session/sound/replay.hpp"
#include "core/playback/cuts.hpp"

namespace nimstep::session {

/// What is on the stage: the playback, which may be being recorded, or a replay in its place.
class LivePlayback {
public:
    /// The fonts must outlive it. They are given the font of whichever deck is open.
    /// `recording` is that of the state's deck, if it has one.
    LivePlayback(playback::State state, std::optional<playback::Recording> recording,
                 text::Fonts& fonts);

    const playback::Playback& playback() const { return playback_; }

    /// While a deck is replayed, this follows it from step to step.
    const playback::State& state() const {
        return replay_ && recording_ ? replay_->state() : playback_.state();
    }
    scene::Scene frame() const { return replay_ ? replay_->picture() : playback_.frame(now_); }

    /// The same once it has stopped moving.
    scene::Scene settled_frame() const {
        return replay_ ? replay_->picture() : playback_.frame(std::max(now_, playback_.arrival()));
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
    /// state. There may be no voice.
    void record(playback::Document start, const std::filesystem::path& path,
                std::unique_ptr<Take> voice);
    void pause_recording(bool paused) { recorder_.value().set_paused(paused, now_); }

    /// The recording becomes the open deck, with its voice evened, or with none if that is silent.
    void stop_recording();

    /// Null if nothing is being recorded.
    const Recorder* recorder() const { return recorder_ ? &*recorder_ : nullptr; }

    /// How long it has run; none if nothing is being recorded.
    std::optional<Time> recorded() const;

    /// Why a recording was cut short, told once.
    std::optional<std::string> take_failure();
    bool has_failed() const { return failure_.has_value(); }

    /// The open deck must be a recording.
    void set_cuts(playback::Cuts cuts);

    /// The video must be that of the open deck. Unless it `leads`, the state stays at its step.
    Replay& replay(SharedVideo video, Stretch played, bool leads = true);
    void stop_replay();

    /// How far a replay has come; none if there is none, or it is a still.
    std::optional<Time> replayed() const;
    bool shows_replay() const { return replay_.has_value(); }

    /// Whether a replay has come to its end since it was last asked, or has lost its sound.
    bool take_ending() { return std::exchange(has_ended_, false); }
    bool take_loss_of_sound() { return std::exchange(has_lost_sound_, false); }

private:
    playback::Playback fresh_playback(playback::State state);
    void restart(playback::State state);
    void follow_replay();
    void attempt_recording(const std::function<void(Recorder&)>& work);
    void keep_recording();

    text::Fonts* fonts_;

    playback::Playback playback_;
    Time now_{};
    std::optional<playback::Recording> recording_;
    std::optional<Recorder> recorder_;
    std::optional<std::string> failure_;
    std::optional<Replay> replay_;
    bool replay_leads_ = true;
    bool has_ended_ = false;
    bool has_lost_sound_ = false;
    std::size_t openings_ = 0;
};

}  // namespace nimstep::session
