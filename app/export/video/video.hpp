#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "app/export/video/encoder.hpp"
#include "app/media/soundtrack.hpp"
#include "app/platform/files.hpp"
#include "core/base/progress.hpp"
#include "core/text/fonts.hpp"
#include "core/timeline/timeline_player.hpp"

namespace nimstep::exporting {

enum class VideoFormat { mp4, webm, mov, gif };

struct VideoOptions {
    VideoFormat format = VideoFormat::mp4;
    Size size;
    int fps = 0;
    bool transparent = false;
    bool draft = false;  ///< A picture that stays is one long frame.
};

/// What every format of video is made from.
struct Filming {
    const timeline::Timeline& timeline;
    const media::Soundtrack& sound;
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

void write_video(const Filming& filming, platform::Existing existing);

/// MP4, WebM or MOV, with chapters and sound.
void film_movie(const Filming& filming, const std::filesystem::path& output);

void film_gif(const Filming& filming, const std::filesystem::path& output);

}  // namespace nimstep::exporting
