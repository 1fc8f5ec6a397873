#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "app/export/video/ffmpeg.hpp"
#include "app/platform/files.hpp"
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

/// Fills `track` with that length of raw sound, each clip added in from its start. The clips are
/// decoded one at a time, so memory does not grow with their number, as with ffmpeg's own mixer.
void mix_clips(std::span<const timeline::Clip> clips, Time length,
               const platform::AtomicFile& track, const StopCheck& stop);

/// Tells ffmpeg how the samples of such a track are laid out.
Arguments raw_sound();

}  // namespace nimstep::exporting
