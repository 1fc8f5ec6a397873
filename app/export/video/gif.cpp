#include <algorithm>
#include <chrono>

#include "app/export/offscreen_renderer.hpp"
#include "app/export/video/video.hpp"

namespace nimstep::exporting {
namespace {

namespace fs = std::filesystem;

/// A GIF counts time in hundredths of a second, and browsers turn a delay of 1 into 10.
constexpr int ticks_per_second = 100;
constexpr int highest_fps = ticks_per_second / 2;

/// Well within the 16 bits that a delay has.
constexpr std::int64_t longest_delay = 60'000;

constexpr std::int64_t palette_samples = 100;
constexpr double palette_share_of_work = 0.15;

std::int64_t ticks(Time time) {
    return (time * ticks_per_second + std::chrono::milliseconds(500)) / std::chrono::seconds(1);
}

/// Rounded down: the last frame takes up the remainder, and so is never too brief.
std::int64_t gif_frame_count(const Filming& filming) {
    return std::max<std::int64_t>(
        1, filming.timeline.length() * filming.options.fps / std::chrono::seconds(1));
}

Encoder start_encoder(const Filming& filming, const Arguments& arguments) {
    return {{"RGBA", filming.options.size, ticks_per_second},
            arguments,
            filming.destination,
            filming.progress.stop};
}

/// A pass of its own, since in a single one ffmpeg would keep every frame until the last.
void choose_palette(const Filming& filming, OffscreenRenderer& offscreen, const fs::path& palette) {
    Encoder encoder = start_encoder(
        filming, Arguments().add("-vf palettegen -pix_fmt bgra -f rawvideo").file(palette));
    timeline::TimelinePlayer timeline_player(filming.timeline, filming.fonts);
    Image image;
    const std::int64_t frames = gif_frame_count(filming);
    const std::int64_t samples = std::min(frames, palette_samples);
    for (std::int64_t sample = 1; sample <= samples; ++sample) {
        filming.progress.report(palette_share_of_work * static_cast<double>(sample) /
                                static_cast<double>(samples));
        const auto scene = timeline_player.frame(filming.time_of(frames * sample / samples - 1));
        if (!scene) continue;
        offscreen.render(*scene, image);
        encoder.send(image.pixels, sample);
    }
    encoder.finish();
}

/// Dither would only speckle flat colours, and make the file several times larger.
Arguments gif_arguments(const Filming& filming, const fs::path& palette, const fs::path& output) {
    const std::int64_t last_delay =
        ticks(filming.timeline.length()) - ticks(filming.time_of(gif_frame_count(filming) - 1));
    return Arguments()
        .add("-f rawvideo -pixel_format bgra -video_size 16x16 -i")
        .file(palette)
        .add("-filter_complex [0:v][1:v]paletteuse=dither=none:diff_mode=rectangle")
        .add(fmt::format("-c:v gif -enc_time_base 1:{} -loop 0 -final_delay {} -f gif",
                         ticks_per_second, last_delay))
        .file(output);
}

void send_gif_frames(const Filming& filming, OffscreenRenderer& offscreen, Encoder& encoder) {
    const std::int64_t frames = gif_frame_count(filming);
    timeline::TimelinePlayer timeline_player(filming.timeline, filming.fonts);
    Image image;
    std::int64_t last_sent = 0;
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        const double done = static_cast<double>(frame) / static_cast<double>(frames);
        filming.progress.report(palette_share_of_work + (1 - palette_share_of_work) * done);
        const Time now = filming.time_of(frame);
        if (const auto scene = timeline_player.frame(now)) {
            offscreen.rerender(*scene, image);
        } else if (frame + 1 < frames && ticks(now) - last_sent < longest_delay) {
            continue;
        }
        last_sent = ticks(now);
        encoder.send(image.pixels, last_sent);
    }
}

}  // namespace

void film_gif(const Filming& filming, const fs::path& output) {
    if (filming.options.fps > highest_fps) {
        throw BadInput("browsers slow down a GIF of {} frames a second; use --fps {} or less",
                       filming.options.fps, highest_fps);
    }
    OffscreenRenderer offscreen(filming.fonts, filming.options.size);
    const platform::AtomicFile palette = filming.scratch_file();
    choose_palette(filming, offscreen, palette.path());

    Encoder encoder = start_encoder(filming, gif_arguments(filming, palette.path(), output));
    send_gif_frames(filming, offscreen, encoder);
    encoder.finish();
}

}  // namespace nimstep::exporting
