#pragma once

#include <filesystem>

#include "app/platform/output_file.hpp"
#include "core/base/progress.hpp"
#include "core/text/fonts.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep::exporting {

enum class VideoFormat { mp4, webm, gif };

struct VideoOptions {
    VideoFormat format = VideoFormat::mp4;
    Size size;
    int fps = 0;
};

void write_video(const timeline::Timeline& timeline, const text::Fonts& fonts,
                 const VideoOptions& options, const std::filesystem::path& path,
                 platform::Existing existing, const Progress& progress);

/// How long a sound file lasts. Throws BadInput if it holds no sound.
Time clip_length(const std::filesystem::path& path);

}  // namespace nimstep::exporting
