#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/session/recorder.hpp"
#include "core/timeline/timeline_player.hpp"

namespace nimstep::session {

/// What is on the stage: the playback, which may be being recorded, or a replay in its place.
class LivePlayback {
public:
    /// The fonts must outlive it. They are given the font of whichever deck is open.
    LivePlayback(playback::State state, text::Fonts& fonts);

    const playback::Playback& playback() const { return playback_; }
    const playback::State& state() const {
        return replay_ ? replay_->timeline_player.state() : playback_.state();
    }
    scene::Scene frame() const { return replay_ ? replay_->scene : playback_.frame(now_); }

    /// Goes up when the fonts change, after which any glyphs kept from them are stale.
    int font_edition() const { return font_edition_; }

    void advance(Time now);
    std::optional<playback::Command> due() const;
    std::optional<Time> next_change() const;

    /// It ends a replay.
    void apply(const playback::Command& command);

    /// Cuts to another state. It is the only way to change decks, and is not for a recording.
    void restart(playback::State state);

    /// Starts a file with the deck from `start_of_recording`, and goes on from its opening state.
    void record(deck::Deck start, const std::filesystem::path& path);

    /// The recording becomes the open deck.
    void stop_recording();

    /// How long it has run; none if nothing is being recorded.
    std::optional<Time> recorded() const;

    /// Why a recording was cut short, told once.
    std::optional<std::string> take_failure();

    /// The open deck must be a recording.
    void replay();
    void stop_replay();
    std::optional<Time> replayed() const;

private:
    struct Replay {
        Replay(const deck::Deck& deck, const text::Fonts& fonts, Time now);

        timeline::Timeline play;
        timeline::TimelinePlayer timeline_player;
        Time origin;
        scene::Scene scene;
    };

    playback::Playback fresh_playback(playback::State state);
    void keep_recording();

    text::Fonts* fonts_;
    std::string font_bytes_;
    int font_edition_ = 0;
    playback::Playback playback_;
    Time now_{};
    std::optional<Recorder> recorder_;
    std::optional<std::string> failure_;
    std::optional<Replay> replay_;
};

}  // namespace nimstep::session
