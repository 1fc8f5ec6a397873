#pragma once

#include "app/session/background_task.hpp"
#include "app/session/common/notices.hpp"
#include "app/session/live_playback.hpp"

namespace nimstep::session {

/// Plays the open deck as its video would be, with its sound. That is made ready on another
/// thread, and ahead of time, so that it starts at once.
class VideoPreview {
public:
    enum class Extent {
        onwards,  ///< From this step, until the end or something that needs an answer.
        slide,    ///< From this step to the end of its slide.
        voice,    ///< The steps that this one's clip runs over, or else this one.
    };

    /// All must outlive it.
    VideoPreview(LivePlayback& live, Notices& notices, const platform::AudioDevices& devices,
                 media::SpeechProgram speech);

    /// Whether to run what is on the stage is to play its video.
    bool is_wanted() const;

    /// Whether it is playing, or about to.
    bool is_running() const { return wish_ || live_->replayed(); }
    bool is_working() const { return task_.busy(); }

    void play(Extent extent) { request({extent}); }

    /// A recording, from that time of it as it is played.
    void play_recording(Time from) { request({Extent::onwards, from}); }
    void stop();

    /// With `is_settled`, it makes ready a deck that has changed.
    void advance(bool is_settled);

    /// Of the deck as it last was; none if it has no sound, or that could not be made.
    std::optional<Time> length() const {
        return video_ ? std::optional(video_->timeline.length()) : std::nullopt;
    }

    /// A recording's own sound, once it has been read.
    media::SharedSound track() const { return video_ ? video_->track : nullptr; }

    /// Something to show while the user waits for it.
    std::optional<Work> work() const;

private:
    struct Wish {
        Extent extent = Extent::onwards;
        Time from{};
    };

    void request(Wish wish);
    void prepare();
    void take_result(Time patience);
    void start(Wish wish);
    Stretch stretch_for(Wish wish) const;

    LivePlayback* live_;
    Notices* notices_;
    const platform::AudioDevices* devices_;
    std::shared_ptr<media::SoundStore> sounds_;
    std::shared_ptr<const deck::Deck> prepared_;  ///< What was last asked for.
    std::size_t openings_ = 0;
    SharedVideo video_;
    std::optional<Wish> wish_;
    deck::Spot wished_at_;
    std::string last_fault_;
    bool has_told_of_silence_ = false;
    BackgroundTask<SharedVideo> task_;
};

}  // namespace nimstep::session
