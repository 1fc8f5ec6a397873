#pragma once

#include <filesystem>
#include <span>

#include "app/media/envelope.hpp"
#include "app/platform/files.hpp"

namespace nimstep::media {

/// A new WAV in mono. Each sample is in the file once `append` returns, and the file can be played
/// however the program ends.
class WavWriter {
public:
    /// Both throw Failure if the file cannot be written. One that exists is never replaced.
    explicit WavWriter(const std::filesystem::path& path);
    void append(std::span<const Sample> samples);

    ~WavWriter();
    WavWriter(const WavWriter&) = delete;
    WavWriter& operator=(const WavWriter&) = delete;

private:
    std::filesystem::path path_;
    platform::Journal journal_;
};

}  // namespace nimstep::media
