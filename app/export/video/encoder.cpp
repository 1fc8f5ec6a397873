#include "app/export/video/encoder.hpp"

#include "core/base/error.hpp"

namespace nimstep::exporting {
using namespace media;
namespace {

/// The first encoder named in these arguments that ffmpeg lacks.
std::optional<std::string> missing_encoder(const Arguments& arguments, const StopCheck& stop) {
    const InstalledEncoders installed(stop);
    const std::vector<std::string>& words = arguments.words();
    for (std::size_t i = 1; i < words.size(); ++i) {
        const bool is_codec = words[i - 1] == "-c:v" || words[i - 1] == "-c:a";
        if (is_codec && installed.lack(words[i])) return words[i];
    }
    return std::nullopt;
}

using Bytes = std::vector<std::uint8_t>;

void append_little_endian(Bytes& bytes, std::uint64_t number, int width) {
    for (int i = 0; i < width; ++i) bytes.push_back(static_cast<std::uint8_t>(number >> 8 * i));
}

Bytes ivf_header(const FrameFormat& format) {
    Bytes bytes{'D', 'K', 'I', 'F'};
    append_little_endian(bytes, 0, 2);   // The version.
    append_little_endian(bytes, 32, 2);  // The length of this header.
    for (const char letter : format.fourcc) bytes.push_back(letter);
    append_little_endian(bytes, format.size.width, 2);
    append_little_endian(bytes, format.size.height, 2);
    append_little_endian(bytes, format.ticks_per_second, 4);
    append_little_endian(bytes, 1, 4);
    append_little_endian(bytes, 0, 8);  // The number of frames, which need not be known.
    return bytes;
}

Arguments reading_frames(const Arguments& rest) {
    Arguments arguments;
    // Without -xerror, older versions report success though the end of the file was not written.
    arguments.add("-y -xerror");
    // The header says all there is to know, and probing would hoard frames.
    arguments.add("-f ivf -probesize 32 -fpsprobesize 0 -thread_queue_size 1");
    // From version 7, the output takes this tag from the frames, and not from its own option.
    arguments.add("-chroma_sample_location center");
    return arguments.add("-codec:v rawvideo -i pipe:0").add(rest);
}

}  // namespace

Encoder::Encoder(const FrameFormat& format, const Arguments& arguments, std::filesystem::path video,
                 StopCheck stop, FreedFrames freed)
    : arguments_(reading_frames(arguments)),
      video_(std::move(video)),
      stop_(std::move(stop)),
      ffmpeg_(start_ffmpeg(arguments_, stop_, freed)) {
    write(ivf_header(format));
}

void Encoder::send(std::span<const std::uint8_t> frame, std::int64_t tick) {
    Bytes header;
    append_little_endian(header, frame.size(), 4);
    append_little_endian(header, tick, 8);
    write(header);
    write(frame);
}

void Encoder::finish() {
    if (const auto failure = failure_of(ffmpeg_)) fail(*failure);
}

void Encoder::write(std::span<const std::uint8_t> bytes) {
    if (ffmpeg_.write(std::as_bytes(bytes))) return;
    fail(failure_of(ffmpeg_).value_or("ffmpeg ended before the last frame"));
}

// A missing encoder shows as an unknown option, so ffmpeg's own words would mislead.
void Encoder::fail(std::string_view reason) const {
    if (const auto encoder = missing_encoder(arguments_, stop_)) {
        throw Failure(
            "{}: this ffmpeg has no {} encoder; install a full build, or use another format",
            video_.string(), *encoder);
    }
    throw Failure("{}: cannot write it: {}", video_.string(), reason);
}

}  // namespace nimstep::exporting
