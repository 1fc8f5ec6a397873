#include "app/export/video/video.hpp"

namespace nimstep::exporting {

void write_video(const timeline::Timeline& timeline, const text::Fonts& fonts,
                 const VideoOptions& options, const std::filesystem::path& path,
                 platform::Existing existing, const Progress& progress) {
    if (options.fps < 1) throw BadInput("a video needs at least 1 frame a second");
    platform::AtomicFile file(path, existing);
    const auto film = options.format == VideoFormat::gif ? film_gif : film_movie;
    film({timeline, fonts, options, path, progress}, file.path());
    if (std::filesystem::is_empty(file.path()))
        throw Failure("{}: cannot write it: ffmpeg produced nothing", path.string());
    progress.report(1);
    file.publish();
}

}  // namespace nimstep::exporting
