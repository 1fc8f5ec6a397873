#pragma once

#include <cstdint>
#include <filesystem>

#include "app/export/video/video.hpp"

namespace nimstep::exporting {

/// What every format of video is made from.
struct Filming {
    const timeline::Timeline& timeline;
    const text::Fonts& fonts;
    const VideoOptions& options;
    const std::filesystem::path& destination;
    const Progress& progress;

    Time time_of(std::int64_t frame) const {
        return frame * Time(std::chrono::seconds(1)) / options.fps;
    }

    /// A file for ffmpeg to read. It lies beside the video, as /tmp may be small.
    platform::AtomicFile scratch_file() const { return {destination, platform::Existing::replace}; }
};

/// MP4 or WebM, with chapters and sound.
void film_movie(const Filming& filming, const std::filesystem::path& output);

void film_gif(const Filming& filming, const std::filesystem::path& output);

}  // namespace nimstep::exporting
