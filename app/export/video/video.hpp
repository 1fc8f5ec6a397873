#pragma once

#include <filesystem>

#include "app/platform/output_file.hpp"
#include "core/base/progress.hpp"
#include "core/text/fonts.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep {

enum class VideoFormat { mp4, webm, gif };

struct VideoOptions {
    VideoFormat format = VideoFormat::mp4;
    Size size;
    int fps = 0;
};

void write_video(const Timeline& timeline, const Fonts& fonts, const VideoOptions& options,
                 const std::filesystem::path& path, Existing existing, const Progress& progress);

/// How long a sound file lasts. Throws BadInput if it holds no sound.
Time clip_length(const std::filesystem::path& path);

}  // namespace nimstep
