#include <algorithm>
#include <bit>
#include <chrono>
#include <functional>
#include <limits>
#include <vector>

#include "app/export/video/video.hpp"

namespace nimstep::exporting {
namespace {

namespace fs = std::filesystem;

using Sample = std::int16_t;
constexpr int sample_rate = 48'000;
constexpr int channels = 2;
constexpr std::int64_t bytes_per_tick = channels * sizeof(Sample);
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, sample_rate>>;

std::int64_t bytes_in(Time time) {
    return std::chrono::round<Ticks>(time).count() * bytes_per_tick;
}

/// Gives the samples piece by piece, each with its offset in bytes, and returns their length.
Time decode(const fs::path& file, const StopCheck& stop,
            const std::function<void(std::span<const Sample>, std::int64_t)>& take) {
    if (std::error_code error; !fs::is_regular_file(file, error)) {
        throw BadInput("{}: there is no such sound file; it is named from the deck's folder",
                       file.string());
    }
    platform::Subprocess ffmpeg = start_ffmpeg(
        Arguments().add("-i").file(file).add("-map 0:a:0").add(raw_sound()).add("pipe:1"), stop);
    std::vector<Sample> piece(std::size_t{sample_rate} * channels);
    std::int64_t offset = 0;
    while (const std::size_t bytes = ffmpeg.read(std::as_writable_bytes(std::span(piece)))) {
        take(std::span(piece).first(bytes / sizeof(Sample)), offset);
        offset += static_cast<std::int64_t>(bytes);
    }
    if (const auto failure = failure_of(ffmpeg); failure || offset == 0) {
        throw BadInput("{}: no sound can be read from it ({}); use a file such as a WAV or an MP3",
                       file.string(), failure.value_or("it is empty"));
    }
    return std::chrono::round<Time>(Ticks(offset / bytes_per_tick));
}

Sample sum(Sample a, Sample b) {
    using Limits = std::numeric_limits<Sample>;
    return static_cast<Sample>(std::clamp<int>(a + b, Limits::min(), Limits::max()));
}

}  // namespace

Arguments raw_sound() {
    const char* const order = std::endian::native == std::endian::little ? "le" : "be";
    return Arguments().add(fmt::format("-f s16{} -ar {} -ac {}", order, sample_rate, channels));
}

Time clip_length(const fs::path& path) {
    return decode(path, Progress().stop, [](std::span<const Sample>, std::int64_t) {});
}

void mix_clips(std::span<const timeline::Clip> clips, Time length,
               const platform::AtomicFile& track, const StopCheck& stop) {
    track.resize(bytes_in(length));
    for (const timeline::Clip& clip : clips) {
        const std::int64_t end = bytes_in(std::min(length, clip.end));
        decode(clip.file, stop, [&](std::span<const Sample> piece, std::int64_t offset) {
            const std::int64_t start = bytes_in(clip.start) + offset;
            if (start >= end) return;
            std::vector<Sample> mixed(std::min(piece.size(), (end - start) / sizeof(Sample)));
            track.read(std::as_writable_bytes(std::span(mixed)), start);
            std::ranges::transform(mixed, piece, mixed.begin(), sum);
            track.write(std::as_bytes(std::span(mixed)), start);
        });
    }
}

}  // namespace nimstep::exporting
