#pragma once

#include <memory>
#include <optional>

#include "app/session/sound/speaker.hpp"
#include "core/timeline/timeline_player.hpp"

namespace nimstep::session {

/// A document as its video would be.
struct Video {
    timeline::Timeline timeline;
    std::optional<media::Soundtrack> sound;
    media::SharedSound track;  ///< A recording's own, whole.
};

using SharedVideo = std::shared_ptr<const Video>;

/// A stretch of a video on the stage. With sound, the picture follows the device's clock.
class Replay {
public:
    /// The fonts must outlive it. A stretch of no length is a still, which stays.
    Replay(SharedVideo video, Stretch played, const text::Fonts& fonts, Time now);

    /// Throws Failure if there is no device, and then plays on in silence.
    void start_sound(const platform::AudioDevices& devices);

    void advance(Time now);

    Time position() const { return position_; }
    bool is_still() const { return played_.length() == Time{}; }
    bool is_over() const { return !is_still() && position_ >= played_.end; }

    /// True once, if the device goes away.
    bool take_loss_of_sound() {
        return speaker_ && !speaker_->is_alive() && !std::exchange(has_lost_sound_, true);
    }

    const scene::Scene& picture() const { return picture_; }
    const playback::State& state() const { return player_.state(); }

    /// The step of the deck that it has reached; none in a recording.
    std::optional<deck::Spot> spot() const;

private:
    /// What begins just as it ends is no part of it.
    Time shown() const { return is_over() ? played_.end - Time(1) : position_; }

    SharedVideo video_;
    Stretch played_;
    Time began_;
    Time position_;
    timeline::TimelinePlayer player_;
    scene::Scene picture_;
    std::optional<Speaker> speaker_;
    bool has_lost_sound_ = false;
};

}  // namespace nimstep::session
