#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "app/media/wav_writer.hpp"
#include "app/session/sound/device_clock.hpp"

namespace nimstep::session {

/// What a microphone hears, written to a file as it comes. The file keeps to the window's clock,
/// so that whatever is timed by that stays in step with it.
class Take {
public:
    /// It listens at once, and keeps nothing until `resume`. Throws Failure if there is no
    /// microphone, or the file cannot be made.
    Take(const platform::AudioDevices& devices, std::filesystem::path path, Time now);

    /// From that moment, which may lie ahead.
    void resume(Time at) { kept_.push_back({at, Time::max()}); }
    void pause(Time at) { kept_.back().end = std::max(kept_.back().start, at); }

    /// Writes what has come. Says why the take cannot go on, if it cannot; what it has is kept.
    std::optional<std::string> advance(Time now);

    const std::filesystem::path& path() const { return path_; }

    /// Of what is in the file.
    const media::Envelope& envelope() const { return envelope_; }

    /// The decibels that bring the file, as it is played, to the level of every other voice.
    double evening_gain() const;

    /// For a meter: the highest of the latest samples, from 0 to 1, kept or not.
    float level() const { return level_; }

private:
    void hear(std::span<const media::Sample> samples);
    void keep(std::span<const media::Sample> samples, Time first);
    void write(std::span<const media::Sample> samples, media::Frames due);

    std::filesystem::path path_;
    std::mutex mutex_;
    std::vector<media::Sample> arrived_;  ///< Under the mutex.
    media::Frames heard_{};
    media::Frames missed_{};
    Time last_heard_;
    Time last_advance_;
    DeviceClock clock_;
    std::vector<Stretch> kept_;
    media::Envelope envelope_;
    float level_ = 0;
    std::unique_ptr<platform::AudioStream>
        stream_;  ///< After all that it uses, so it ends before them.
    media::WavWriter file_;
};

}  // namespace nimstep::session
