#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/session/recorder.hpp"
#include "core/timeline/timeline_player.hpp"

namespace nimstep {

/// What is on the stage: the playback, which may be being recorded, or a replay in its place.
class LivePlayback {
public:
    /// The fonts must outlive it. They are given the font of whichever deck is open.
    LivePlayback(State state, Fonts& fonts);

    const Playback& playback() const { return playback_; }
    const State& state() const {
        return replay_ ? replay_->timeline_player.state() : playback_.state();
    }
    Scene frame() const { return replay_ ? replay_->scene : playback_.frame(now_); }

    /// Goes up when the fonts change, after which any glyphs kept from them are stale.
    int font_edition() const { return font_edition_; }

    void advance(Time now);
    std::optional<Command> due() const;
    std::optional<Time> next_change() const;

    /// It ends a replay.
    void apply(const Command& command);

    /// Cuts to another state. It is the only way to change decks, and is not for a recording.
    void restart(State state);

    /// Starts a file with the deck from `start_of_recording`, and goes on from its opening state.
    void record(Deck start, const std::filesystem::path& path);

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
        Replay(const Deck& deck, const Fonts& fonts, Time now);

        Timeline play;
        TimelinePlayer timeline_player;
        Time origin;
        Scene scene;
    };

    Playback fresh_playback(State state);
    void keep_recording();

    Fonts* fonts_;
    std::string font_bytes_;
    int font_edition_ = 0;
    Playback playback_;
    Time now_{};
    std::optional<Recorder> recorder_;
    std::optional<std::string> failure_;
    std::optional<Replay> replay_;
};

}  // namespace nimstep
