#include "app/media/decode.hpp"

#include <bit>
#include <vector>

#include "core/base/error.hpp"

namespace nimstep::media {

Arguments raw_sound(int channels) {
    const char* const order = std::endian::native == std::endian::little ? "le" : "be";
    return Arguments().add(
        fmt::format("-f s16{} -ar {} -ac {}", order, platform::sample_rate, channels));
}

void decode(const std::filesystem::path& file, int channels, Time longest, const StopCheck& stop,
            const std::function<void(std::span<const Sample>)>& take) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        throw BadInput("{}: there is no such sound file; it is named from the deck's folder",
                       file.string());
    }
    platform::Subprocess ffmpeg =
        start_ffmpeg(Arguments()
                         .add("-i")
                         .file(file)
                         .add(fmt::format("-map 0:a:0 -t {}", in_seconds(longest)))
                         .add(raw_sound(channels))
                         .add("pipe:1"),
                     stop);
    std::vector<Sample> piece(std::size_t{platform::sample_rate} * channels);
    bool is_empty = true;
    while (const std::size_t bytes = ffmpeg.read(std::as_writable_bytes(std::span(piece)))) {
        take(std::span(piece).first(bytes / sizeof(Sample)));
        is_empty = false;
    }
    if (const auto failure = failure_of(ffmpeg); failure || is_empty) {
        throw BadInput("{}: no sound can be read from it ({}); use a file such as a WAV or an MP3",
                       file.string(), failure.value_or("it is empty"));
    }
}

}  // namespace nimstep::media
