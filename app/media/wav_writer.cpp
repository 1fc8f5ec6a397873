#include "app/media/wav_writer.hpp"

#include <fstream>
#include <string>

namespace nimstep::media {
namespace {

constexpr std::uint32_t header_bytes = 44;

/// Players read such a file to its end.
constexpr std::uint32_t unknown_size = 0xFFFFFFFF;

std::string little_endian(std::uint32_t number, int width) {
    std::string bytes;
    for (int i = 0; i < width; ++i) bytes += static_cast<char>(number >> 8 * i);
    return bytes;
}

std::string header(std::uint32_t data_bytes) {
    constexpr std::uint32_t rate = platform::sample_rate;
    const std::string format = little_endian(1, 2) + little_endian(1, 2) +  // PCM, in one channel.
                               little_endian(rate, 4) + little_endian(2 * rate, 4) +
                               little_endian(2, 2) + little_endian(16, 2);
    return "RIFF" +
           little_endian(data_bytes == unknown_size ? unknown_size : data_bytes + header_bytes - 8,
                         4) +
           "WAVEfmt " + little_endian(16, 4) + format + "data" + little_endian(data_bytes, 4);
}

const std::filesystem::path& started(const std::filesystem::path& path) {
    platform::write_file(path, header(unknown_size), platform::Existing::keep);
    return path;
}

}  // namespace

WavWriter::WavWriter(const std::filesystem::path& path) : path_(path), journal_(started(path)) {}

void WavWriter::append(std::span<const Sample> samples) {
    std::string bytes;
    for (const Sample sample : samples)
        bytes += little_endian(static_cast<std::uint16_t>(sample), 2);
    journal_.append(bytes);
}

// If this fails, the first header still serves.
WavWriter::~WavWriter() {
    // From the file itself: Windows lists an old size for one that is still open.
    std::fstream file(path_, std::ios::in | std::ios::out | std::ios::binary | std::ios::ate);
    const std::streamoff size = file.tellp();
    if (size < header_bytes) return;
    file.seekp(0) << header(static_cast<std::uint32_t>(size - header_bytes) & ~1U);
}

}  // namespace nimstep::media
