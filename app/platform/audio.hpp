#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace nimstep::platform {

using Sample = std::int16_t;
inline constexpr int sample_rate = 48'000;

/// Time as sound counts it: a frame has a sample for each channel.
using Frames = std::chrono::duration<std::int64_t, std::ratio<1, sample_rate>>;

/// A device in use. Its function is called on another thread, for as long as this lives.
class AudioStream {
public:
    AudioStream() = default;
    virtual ~AudioStream() = default;
    AudioStream(const AudioStream&) = delete;
    AudioStream& operator=(const AudioStream&) = delete;

    /// False once the device has gone.
    virtual bool is_alive() const = 0;

    /// How long sound is on its way between that function and the air.
    virtual Frames delay() const = 0;
};

/// Each throws Failure, with the reason, if there is no such device. The functions that they are
/// given must not throw.
struct AudioDevices {
    /// In stereo, with the channels by turns.
    std::function<std::unique_ptr<AudioStream>(std::function<void(std::span<Sample>)> fill)> play;

    /// In mono.
    std::function<std::unique_ptr<AudioStream>(std::function<void(std::span<const Sample>)> take)>
        listen;
};

/// The desktop's own choice of each. Nothing is started until one is asked for.
AudioDevices system_audio();

}  // namespace nimstep::platform
