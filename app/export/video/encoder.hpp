#pragma once

#include <cstdint>
#include <span>

#include "app/media/ffmpeg.hpp"
#include "core/base/geometry.hpp"

namespace nimstep::exporting {

using media::Arguments;

/// The raw pictures that an encoder is fed.
struct FrameFormat {
    std::string_view fourcc;  ///< "I420" or "RGBA".
    Size size;
    int ticks_per_second = 0;
};

/// An ffmpeg whose first input is our frames. They travel as IVF, the simplest container with
/// timestamps, so a picture that stays is sent once.
class Encoder {
public:
    /// The arguments give any further inputs, and the output. Errors are told of `video`.
    Encoder(const FrameFormat& format, const Arguments& arguments, std::filesystem::path video,
            StopCheck stop, media::FreedFrames freed = media::FreedFrames::kept);

    void send(std::span<const std::uint8_t> frame, std::int64_t tick);

    /// Returns once the output is complete.
    void finish();

private:
    void write(std::span<const std::uint8_t> bytes);
    [[noreturn]] void fail(std::string_view reason) const;

    Arguments arguments_;
    std::filesystem::path video_;
    StopCheck stop_;
    platform::Subprocess ffmpeg_;
};

}  // namespace nimstep::exporting
