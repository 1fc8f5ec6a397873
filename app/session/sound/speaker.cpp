#include "app/session/sound/speaker.hpp"

#include <algorithm>

namespace nimstep::session {
using namespace media;

Speaker::Speaker(const platform::AudioDevices& devices, const Soundtrack& track, Stretch played,
                 Time now)
    : track_(&track),
      played_(played),
      opened_(now),
      stream_(devices.play([this](std::span<Sample> samples) { fill(samples); })) {}

void Speaker::fill(std::span<Sample> samples) noexcept {
    const std::int64_t wanted = std::ssize(samples) / Soundtrack::channels;
    const Frames from = in_frames(played_.start) + Frames(given_.fetch_add(wanted));
    const std::int64_t count =
        std::clamp<std::int64_t>((in_frames(played_.end) - from).count(), 0, wanted);
    std::ranges::fill(samples, 0);
    try {
        track_->read(samples.first(static_cast<std::size_t>(count * Soundtrack::channels)), from);
    } catch (const std::exception&) {
        has_failed_ = true;
    }
}

Time Speaker::heard(Time now) {
    // A device that is asleep takes a while to start, but the picture must not wait for ever.
    constexpr Time patience = std::chrono::seconds(3);
    clock_.note(Frames(given_), now);
    const Time origin = clock_.origin().value_or(opened_ + patience);
    return std::max(now - origin - as_time(stream_->delay()), Time{});
}

}  // namespace nimstep::session
