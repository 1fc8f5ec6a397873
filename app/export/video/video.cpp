#include "app/export/video/video.hpp"

namespace nimstep::exporting {

void write_video(const Filming& filming, platform::Existing existing) {
    if (filming.options.fps < 1) throw BadInput("a video needs at least 1 frame a second");
    platform::AtomicFile file(filming.destination, existing);
    (filming.options.format == VideoFormat::gif ? film_gif : film_movie)(filming, file.path());
    if (std::filesystem::is_empty(file.path()))
        throw Failure("{}: cannot write it: ffmpeg produced nothing", filming.destination.string());
    filming.progress.report(1);
    file.publish();
}

}  // namespace nimstep::exporting
