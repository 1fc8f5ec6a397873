#include "app/session/sound/take.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"

namespace nimstep::session {
using namespace media;
using namespace std::chrono_literals;
namespace {

/// A file that is further than this from the clock is brought back to it. It is under a frame of
/// video, and over the jitter of a device.
constexpr Frames most_drift = 12ms;

constexpr Time longest_wait_for_sound = 4s;

/// A voice is spoilt if more of it than this, and than a twentieth, had to be filled with silence.
constexpr Time most_missed = 500ms;

/// The meter falls to about a third in this time.
constexpr Time meter_fall = 250ms;

std::unique_ptr<platform::AudioStream> open_microphone(
    const platform::AudioDevices& devices, std::function<void(std::span<const Sample>)> hear) {
    try {
        if (!devices.listen) throw Failure("this program was given none");
        return devices.listen(std::move(hear));
    } catch (const Failure& error) {
        throw Failure("There is no microphone to record from ({})", error.what());
    }
}

}  // namespace

Take::Take(const platform::AudioDevices& devices, std::filesystem::path path, Time now)
    : path_(std::move(path)),
      last_heard_(now),
      last_advance_(now),
      stream_(open_microphone(devices, [this](std::span<const Sample> samples) { hear(samples); })),
      file_(path_) {}

void Take::hear(std::span<const Sample> samples) {
    const std::scoped_lock lock(mutex_);
    arrived_.insert(arrived_.end(), samples.begin(), samples.end());
}

std::optional<std::string> Take::advance(Time now) {
    std::vector<Sample> samples;
    {
        const std::scoped_lock lock(mutex_);
        samples.swap(arrived_);
    }
    const Frames before = std::exchange(heard_, heard_ + Frames(std::ssize(samples)));
    clock_.note(heard_, now);
    Envelope latest;
    latest.add(samples);
    const double fall =
        in_seconds(now - std::exchange(last_advance_, now)) / in_seconds(meter_fall);
    level_ =
        std::max(latest.peak({{}, latest.length()}), level_ * static_cast<float>(std::exp(-fall)));
    if (!samples.empty()) last_heard_ = now;
    try {
        if (const auto origin = clock_.origin())
            keep(samples, *origin + as_time(before - stream_->delay()));
    } catch (const Failure& error) {
        return error.what();
    }
    if (!stream_->is_alive() || now - last_heard_ > longest_wait_for_sound)
        return "The microphone has gone away";
    if (as_time(missed_) > std::max(most_missed, envelope_.length() / 20))
        return "The microphone's sound is arriving with gaps";
    return std::nullopt;
}

/// `first` is when the first of them was heard.
void Take::keep(std::span<const Sample> samples, Time first) {
    const Time end = first + as_time(Frames(std::ssize(samples)));
    Time earlier{};
    for (const Stretch kept : kept_) {
        const Stretch part{std::max(first, kept.start), std::min(end, kept.end)};
        if (part.start < part.end) {
            const auto place = [&](Time time) {
                return std::min(static_cast<std::size_t>(in_frames(time - first).count()),
                                samples.size());
            };
            write(samples.first(place(part.end)).subspan(place(part.start)),
                  in_frames(earlier + part.start - kept.start));
        }
        if (kept.end != Time::max()) earlier += kept.length();
    }
}

double Take::evening_gain() const {
    // A file of one channel is shared between two speakers, and each gets half of its power.
    constexpr double lost_in_sharing = 3;
    return std::round((envelope_.evening_gain() + lost_in_sharing) * 10) / 10;
}

/// `due` is where in the file the clock would have them.
void Take::write(std::span<const Sample> samples, Frames due) {
    const Frames behind = due - in_frames(envelope_.length());
    std::vector<Sample> all(behind > most_drift ? static_cast<std::size_t>(behind.count()) : 0);
    // A device may take a while to start.
    if (envelope_.length() > Time{}) missed_ += Frames(std::ssize(all));
    if (-behind > most_drift)
        samples =
            samples.subspan(std::min(static_cast<std::size_t>(-behind.count()), samples.size()));
    all.insert(all.end(), samples.begin(), samples.end());
    file_.append(all);
    envelope_.add(all);
}

}  // namespace nimstep::session
