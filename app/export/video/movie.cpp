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
#include "app/media/decode.hpp"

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

/// Whether ffmpeg is given red, green, blue and opacity, and converts them itself.
bool is_sent_as_rgba(const VideoOptions& options) {
    return options.transparent || options.format == VideoFormat::mov;
}

std::string_view pixel_format(const VideoOptions& options) {
    if (options.format == VideoFormat::mov)
        return options.transparent ? "yuva444p10le" : "yuv422p10le";
    return options.transparent ? "yuva420p" : "yuv420p";
}

/// The pictures are sRGB; tagged as BT.709, they would be shown lighter or darker by players that
/// manage colour. But a frame of ProRes has no tag for sRGB.
std::string_view transfer_tag(VideoFormat format) {
    return format == VideoFormat::mov ? "bt709" : "iec61966-2-1";
}

/// The fps filter repeats each frame until the next one's time.
Arguments picture_arguments(const VideoOptions& options, std::int64_t frames) {
    const int fps = options.fps;
    const std::string converted =
        fmt::format("scale=out_color_matrix=bt709:out_range=tv,format={},", pixel_format(options));
    return Arguments()
        .add(fmt::format(
            "-map 0:v -vf {}{}setsar=1,setparams=range=tv:"
            "colorspace=bt709:color_primaries=bt709:color_trc={}{}",
            is_sent_as_rgba(options) ? converted : "",
            options.draft ? "" : fmt::format("fps={},trim=end_frame={},", fps, frames),
            transfer_tag(options.format),
            options.draft ? fmt::format(" -fps_mode vfr -enc_time_base:v 1:{}", fps) : ""))
        .add("-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc")
        .add(transfer_tag(options.format))
        // Each chroma sample is the mean of four pixels, and a player would take it for the left's.
        .add("-chroma_sample_location center")
        .add(fmt::format("-pix_fmt {} -g {} -threads {}", pixel_format(options),
                         seconds_between_key_frames * fps,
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
    if (const media::InstalledEncoders installed(stop);
        installed.lack("libx264") && !installed.lack("libopenh264")) {
        // It has no constant quantiser, so the two bounds meet, and the rate is never reached.
        return "-c:v libopenh264 -qmin 20 -qmax 20 -b:v 100M -profile:v high -coder cabac";
    }
    return "-c:v libx264 -preset ultrafast -qp 20 -coder 1";
}

/// Flat pictures that mostly stand still are small even at the encoders' fastest settings.
Arguments codec_arguments(const VideoOptions& options, bool has_sound, const StopCheck& stop) {
    Arguments arguments;
    if (options.format == VideoFormat::mov) {
        // Every editor takes ProRes, and its 4444 has opacity.
        if (has_sound) arguments.add("-map 2:a -c:a pcm_s16le");
        return arguments.add(
            fmt::format("-c:v prores -profile:v {} -f mov", options.transparent ? 4 : 2));
    }
    if (options.format == VideoFormat::mp4) {
        if (has_sound) arguments.add("-map 2:a -c:a aac -b:a 160k");
        return arguments.add(h264_arguments(stop)).add("-movflags +faststart -f mp4");
    }
    if (has_sound) arguments.add("-map 2:a -c:a libopus -b:a 128k");
    return arguments.add("-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1")
        .add("-lag-in-frames 0 -auto-alt-ref 0 -crf 20 -b:v 0 -f webm");
}

/// H.264's encoder is small and quick, and the others are large and slow.
media::FreedFrames freed_frames(const VideoOptions& options) {
    using enum media::FreedFrames;
    return options.format == VideoFormat::mp4 ? kept : given_back;
}

void send_frames(const Filming& filming, OffscreenRenderer& offscreen, Encoder& encoder) {
    const std::int64_t frames = frame_count(filming);
    const int frames_between_repeats = seconds_between_repeats * filming.options.fps;
    const bool as_rgba = is_sent_as_rgba(filming.options);
    timeline::TimelinePlayer timeline_player(filming.timeline, filming.fonts);
    YuvFrame yuv(as_rgba ? Size{} : coded_size(filming.options));
    Image image;
    const auto send = [&](std::int64_t frame) {
        encoder.send(as_rgba ? image.pixels : yuv.bytes(), frame);
    };
    std::int64_t last_sent = 0;
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        filming.progress.report(static_cast<double>(frame) / static_cast<double>(frames));
        if (const auto scene = timeline_player.frame(filming.time_of(frame))) {
            for (const gl::Viewport part : offscreen.rerender(*scene, image)) {
                if (!as_rgba) yuv.update(image, part);
            }
        } else if (frame - last_sent < frames_between_repeats && frame + 1 < frames) {
            continue;
        }
        send(last_sent = frame);
    }
    // IVF has no durations, so one frame more, which is trimmed off, marks the end of the last.
    if (!filming.options.draft) send(frames);
}

void write_track(const Filming& filming, Time length, const platform::AtomicFile& track) {
    constexpr int channels = media::Soundtrack::channels;
    const media::Frames end = media::in_frames(length);
    std::vector<media::Sample> piece;
    std::int64_t written = 0;
    for (media::Frames now{}; now < end; now += media::Frames(std::ssize(piece) / channels)) {
        filming.progress.report(0);
        piece.resize(static_cast<std::size_t>(
            std::min<media::Frames>(end - now, std::chrono::seconds(1)).count() * channels));
        filming.sound.read(piece, now);
        track.write(std::as_bytes(std::span(piece)), written);
        written += static_cast<std::int64_t>(std::span(piece).size_bytes());
    }
}

}  // namespace

void film_movie(const Filming& filming, const std::filesystem::path& output) {
    const auto& [timeline, sound, fonts, options, destination, progress] = filming;
    const std::int64_t frames = frame_count(filming);
    OffscreenRenderer offscreen(fonts, options.size,
                                options.transparent ? Ground::none : Ground::solid);

    const platform::AtomicFile chapters = filming.scratch_file();
    const std::string metadata = chapter_metadata(timeline);
    chapters.write(std::as_bytes(std::span(metadata)));
    Arguments arguments = Arguments().add("-f ffmetadata -i").file(chapters.path());

    const platform::AtomicFile track = filming.scratch_file();
    if (timeline.has_sound()) {
        write_track(filming, filming.time_of(frames), track);
        arguments.add(media::raw_sound(media::Soundtrack::channels)).add("-i").file(track.path());
    }

    arguments.add("-map_metadata 1 -map_chapters 1")
        .add(picture_arguments(options, frames))
        .add(key_frame_arguments(filming))
        .add(codec_arguments(options, timeline.has_sound(), progress.stop))
        .file(output);
    Encoder encoder({is_sent_as_rgba(options) ? "RGBA" : "I420", coded_size(options), options.fps},
                    arguments, destination, progress.stop, freed_frames(options));
    send_frames(filming, offscreen, encoder);
    encoder.finish();
}

}  // namespace nimstep::exporting
