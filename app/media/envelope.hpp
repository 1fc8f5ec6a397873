#pragma once

#include <span>
#include <vector>

#include "app/platform/audio.hpp"
#include "core/base/time.hpp"

namespace nimstep::media {

using platform::Frames;
using platform::Sample;

inline Frames in_frames(Time time) { return std::chrono::round<Frames>(time); }
inline Time as_time(Frames frames) { return std::chrono::round<Time>(frames); }

/// The factor by which so many decibels change a sample.
float factor_of(double decibels);

/// Rounds off whatever would pass the loudest that a sample can hold, and leaves the rest alone.
float softly_limited(float sample);

/// How loud a sound is, from moment to moment.
class Envelope {
public:
    static constexpr Time block_length = std::chrono::milliseconds(10);

    explicit Envelope(int channels = 1) : channels_(channels) {}

    void add(std::span<const Sample> samples);

    Time length() const { return as_time(Frames(samples_ / channels_)); }

    /// The highest sample in that time, from 0 to 1.
    float peak(Stretch when) const;

    /// Whether nothing in it could be heard at any usual volume.
    bool is_silent() const;

    /// Where it stands out from its own noise, for longer than a click. Each has a margin, so a
    /// word's soft ends are within it.
    std::vector<Stretch> voiced() const;

    /// The decibels that bring those stretches to the level of every other voice, or as near as
    /// its peaks allow.
    double evening_gain() const;

private:
    struct Block {
        float power = 0;  ///< The mean of its samples' squares.
        float peak = 0;
    };

    float threshold() const;

    int channels_;
    std::int64_t samples_ = 0;
    std::vector<Block> blocks_;
};

}  // namespace nimstep::media
