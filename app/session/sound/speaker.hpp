#pragma once

#include <atomic>
#include <memory>

#include "app/media/soundtrack.hpp"
#include "app/session/sound/device_clock.hpp"

namespace nimstep::session {

/// Plays a stretch of a soundtrack, and says how far it has come, for the picture to follow.
class Speaker {
public:
    /// The soundtrack must outlive it. Throws Failure if there is no device.
    Speaker(const platform::AudioDevices& devices, const media::Soundtrack& track, Stretch played,
            Time now);

    /// How much has been heard by now. If the device stops, that goes on by the window's clock.
    Time heard(Time now);

    bool is_alive() const { return stream_->is_alive() && !has_failed_; }

private:
    void fill(std::span<media::Sample> samples) noexcept;

    const media::Soundtrack* track_;
    Stretch played_;
    Time opened_;
    std::atomic<std::int64_t> given_ = 0;  ///< In frames.
    std::atomic<bool> has_failed_ = false;
    DeviceClock clock_;
    std::unique_ptr<platform::AudioStream> stream_;  ///< Last, so that it ends before what it uses.
};

}  // namespace nimstep::session
