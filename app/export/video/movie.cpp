#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <set>
#include <string>
#include <string_view>
#include <thread>

#include "app/export/video/video.hpp"
#include "app/export/video/yuv.hpp"

namespace nimstep::exporting {
namespace {

std::string escaped(std::string_view text) {
    constexpr std::string_view special = "=;#\\\n\r";
    std::string result;
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) result += '\\';
        result += letter == '\0' ? ' ' : letter;
    }
    // ffmpeg joins the next line to one that ends in a backslash, even an escaped one.
    if (result.ends_with('\\')) result += ' ';
    return result;
}

auto milliseconds(Time time) { return std::chrono::round<std::chrono::milliseconds>(time).count(); }

/// The title and the chapters, in ffmpeg's metadata format.
std::string chapter_metadata(const timeline::Timeline& timeline) {
    std::string text = fmt::format(";FFMETADATA1\ntitle={}\n", escaped(timeline.title));
    for (const timeline::TimedText& chapter : timeline.chapters) {
        text += fmt::format("[CHAPTER]\nTIMEBASE=1/1000\nSTART={}\nEND={}\ntitle={}\n",
                            milliseconds(chapter.start), milliseconds(chapter.end),
                            escaped(chapter.text));
    }
    return text;
}

/// Each of the encoder's threads holds frames, so more would cost too much memory.
constexpr unsigned most_threads = 4;

constexpr int seconds_between_key_frames = 10;

/// A picture that stays is sent again this often, so that ffmpeg keeps pace with our progress.
constexpr int seconds_between_repeats = 2;

std::int64_t frame_count(const Filming& filming) {
    const std::chrono::duration<double> length = filming.timeline.length();
    return std::max<std::int64_t>(1, std::llround(length.count() * filming.options.fps));
}

/// H.264 with halved chroma has no odd sizes, so such a side gains a pixel.
Size coded_size(const VideoOptions& options) {
    const auto [width, height] = options.size;
    if (options.format != VideoFormat::mp4) return options.size;
    return {width + width % 2, height + height % 2};
}

/// The fps filter repeats each frame until the next one's time. The pictures are sRGB; tagged as
/// BT.709, they would be shown lighter or darker by players that manage colour.
Arguments picture_arguments(int fps, std::int64_t frames) {
    return Arguments()
        .add(fmt::format("-map 0:v -vf fps={},trim=end_frame={},setsar=1,setparams=range=tv:"
                         "colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1",
                         fps, frames))
        .add("-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1")
        // Each chroma sample is the mean of four pixels, and a player would take it for the left's.
        .add("-chroma_sample_location center")
        .add(fmt::format("-pix_fmt yuv420p -g {} -threads {}", seconds_between_key_frames * fps,
                         std::clamp(std::thread::hardware_concurrency(), 1U, most_threads)));
}

/// One at the start of a cut is where a player seeks to. One after its move wipes out what is left
/// of the old picture, which is too faint for the encoder to think worth mending.
Arguments key_frame_arguments(const Filming& filming) {
    // More would not fit in one argument.
    constexpr std::size_t most_forced = 10'000;
    const std::vector<Time>& cuts = filming.timeline.cuts;
    const int fps = filming.options.fps;
    std::set<std::int64_t> frames;
    for (std::size_t i = 0; i < cuts.size(); i += cuts.size() / most_forced + 1)
        frames.insert((cuts[i] * fps + std::chrono::seconds(1) - Time(1)) /
                      std::chrono::seconds(1));
    std::string times = "-force_key_frames 0";
    for (const std::int64_t frame : frames)
        times += fmt::format(",{:.4f}", static_cast<double>(frame) / fps);
    return Arguments().add(times);
}

std::string_view h264_arguments(const StopCheck& stop) {
    if (const InstalledEncoders installed(stop);
        installed.lack("libx264") && !installed.lack("libopenh264")) {
        // It has no constant quantiser, so the two bounds meet, and the rate is never reached.
        return "-c:v libopenh264 -qmin 20 -qmax 20 -b:v 100M -profile:v high -coder cabac";
    }
    return "-c:v libx264 -preset ultrafast -qp 20 -coder 1";
}

/// Flat pictures that mostly stand still are small even at the encoders' fastest settings.
Arguments codec_arguments(VideoFormat format, bool has_sound, const StopCheck& stop) {
    Arguments arguments;
    if (format == VideoFormat::mp4) {
        if (has_sound) arguments.add("-map 2:a -c:a aac -b:a 160k");
        return arguments.add(h264_arguments(stop)).add("-movflags +faststart -f mp4");
    }
    if (has_sound) arguments.add("-map 2:a -c:a libopus -b:a 128k");
    return arguments.add("-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1")
        .add("-lag-in-frames 0 -crf 20 -b:v 0 -f webm");
}

void send_frames(const Filming& filming, OffscreenRenderer& offscreen, Encoder& encoder) {
    const std::int64_t frames = frame_count(filming);
    const int frames_between_repeats = seconds_between_repeats * filming.options.fps;
    timeline::TimelinePlayer timeline_player(filming.timeline, filming.fonts);
    YuvFrame yuv(coded_size(filming.options));
    Image image;
    std::int64_t last_sent = 0;
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        filming.progress.report(static_cast<double>(frame) / static_cast<double>(frames));
        if (const auto scene = timeline_player.frame(filming.time_of(frame))) {
            for (const gl::Viewport part : offscreen.rerender(*scene, image))
                yuv.update(image, part);
        } else if (frame - last_sent < frames_between_repeats) {
            continue;
        }
        encoder.send(yuv.bytes(), frame);
        last_sent = frame;
    }
    // IVF has no durations, so one frame more, which is trimmed off, marks the end of the last.
    encoder.send(yuv.bytes(), frames);
}

}  // namespace

void film_movie(const Filming& filming, const std::filesystem::path& output) {
    const auto& [timeline, fonts, options, destination, progress] = filming;
    const std::int64_t frames = frame_count(filming);
    OffscreenRenderer offscreen(fonts, options.size);

    const platform::AtomicFile chapters = filming.scratch_file();
    const std::string metadata = chapter_metadata(timeline);
    chapters.write(std::as_bytes(std::span(metadata)));
    Arguments arguments = Arguments().add("-f ffmetadata -i").file(chapters.path());

    const platform::AtomicFile track = filming.scratch_file();
    const bool has_sound = !timeline.clips.empty();
    if (has_sound) {
        mix_clips(timeline.clips, filming.time_of(frames), track, progress.stop);
        arguments.add(raw_sound()).add("-i").file(track.path());
    }

    arguments.add("-map_metadata 1 -map_chapters 1")
        .add(picture_arguments(options.fps, frames))
        .add(key_frame_arguments(filming))
        .add(codec_arguments(options.format, has_sound, progress.stop))
        .file(output);
    Encoder encoder({"I420", coded_size(options), options.fps}, arguments, destination,
                    progress.stop);
    send_frames(filming, offscreen, encoder);
    encoder.finish();
}

}  // namespace nimstep::exporting
