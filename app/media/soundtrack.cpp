#include "app/media/soundtrack.hpp"

#include <algorithm>
#include <limits>

namespace nimstep::media {
using namespace std::chrono_literals;
namespace {

/// A sound that was cut in the middle of a wave would click.
constexpr Frames fade_at_cut = 4ms;

constexpr Frames music_fade_in = 500ms;
constexpr Frames music_fade_out = 2s;

}  // namespace

Soundtrack::Soundtrack(const timeline::Timeline& timeline, SoundStore& store,
                       const StopCheck& stop) {
    for (const timeline::Clip& clip : timeline.clips) {
        const SharedSound sound = store.get(clip.source, stop);
        const Frames from = in_frames(clip.part.start);
        const Frames to = in_frames(std::min(clip.part.end, sound->envelope.length()));
        placed_.push_back({sound, in_frames(clip.start), to - from, from, factor_of(clip.gain),
                           from > Frames{} ? fade_at_cut : Frames{},
                           to < sound->length() ? fade_at_cut : Frames{}});
    }
    if (timeline.music.file.empty()) return;
    const SharedSound music = store.get({timeline.music.file}, stop);
    placed_.push_back({music,
                       {},
                       in_frames(timeline.length()),
                       {},
                       factor_of(music->envelope.evening_gain() + timeline.music.level),
                       music_fade_in,
                       music_fade_out});
}

float Soundtrack::Placed::factor_at(Frames since_start) const {
    const auto share = [](Frames gone, Frames fade) {
        return gone >= fade ? 1
                            : static_cast<float>(gone.count()) / static_cast<float>(fade.count());
    };
    return factor * share(since_start, fade_in) * share(length - since_start, fade_out);
}

void Soundtrack::Placed::add_to(std::span<float> mix, Frames mix_start) const {
    const Frames end = std::min(start + length, mix_start + Frames(std::ssize(mix) / channels));
    std::vector<Sample> piece;
    for (Frames now = std::max(start, mix_start); now < end;) {
        const Frames within = (from + now - start) % sound->length();
        const std::int64_t count = std::min(end - now, sound->length() - within).count();
        piece.resize(static_cast<std::size_t>(count * sound->channels));
        sound->read(piece, within);
        for (std::int64_t i = 0; i < count; ++i, ++now) {
            for (int channel = 0; channel < channels; ++channel) {
                const float sample =
                    factor_at(now - start) *
                    static_cast<float>(piece[i * sound->channels + channel % sound->channels]);
                mix[(now - mix_start).count() * channels + channel] +=
                    factor > 1 ? softly_limited(sample) : sample;
            }
        }
    }
}

void Soundtrack::read(std::span<Sample> samples, Frames from) const {
    using Limits = std::numeric_limits<Sample>;
    std::vector<float> mix(samples.size());
    for (const Placed& each : placed_) each.add_to(mix, from);
    std::ranges::transform(mix, samples.begin(), [](float sum) {
        return static_cast<Sample>(std::clamp<float>(sum, Limits::min(), Limits::max()));
    });
}

}  // namespace nimstep::media
