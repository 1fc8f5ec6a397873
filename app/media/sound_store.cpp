#include "app/media/sound_store.hpp"

#include "app/media/decode.hpp"

namespace nimstep::media {
using timeline::SoundSource;

void Sound::read(std::span<Sample> samples, Frames from) const {
    file->read(std::as_writable_bytes(samples),
               offset + from.count() * channels * std::int64_t{sizeof(Sample)});
}

Sound SoundStore::load(const SoundSource& source, const StopCheck& stop) {
    if (!file_)
        file_ = std::make_shared<const platform::AtomicFile>(beside_, platform::Existing::replace);
    const int channels = source.file.empty() ? 1 : 2;
    Sound sound{file_, size_, channels, Envelope(channels)};
    std::int64_t end = size_;
    const auto add = [&](std::span<const Sample> piece) {
        file_->write(std::as_bytes(piece), end);
        end += static_cast<std::int64_t>(piece.size_bytes());
        sound.envelope.add(piece);
    };
    if (source.file.empty()) {
        add(speech_.speak(source.words, stop));
    } else {
        decode(source.file, channels, timeline::longest_timeline + std::chrono::seconds(1), stop,
               add);
    }
    size_ = end;
    return sound;
}

SharedSound SoundStore::get(const SoundSource& source, const StopCheck& stop) {
    const std::string key =
        source.file.empty()
            ? "said " + source.words
            : fmt::format("file {} {}", platform::stamp_of(source.file), source.file.string());
    const std::scoped_lock lock(mutex_);
    SharedSound& known = sounds_[key];
    if (!known) known = std::make_shared<const Sound>(load(source, stop));
    return known;
}

timeline::Media SoundStore::media(const Progress& progress) {
    return {
        .measure =
            [this, &progress](const SoundSource& source) {
                const SharedSound sound = get(source, progress.stop);
                return timeline::SoundFacts{sound->envelope.length(), sound->envelope.is_silent()};
            },
        .prepare =
            [this, &progress](const std::vector<SoundSource>& sources) {
                double done = 0;
                for (const SoundSource& source : sources) {
                    progress.report(done++ / static_cast<double>(sources.size()));
                    get(source, progress.stop);
                }
                const auto is_spoken = [](const SoundSource& source) {
                    return source.file.empty();
                };
                if (std::ranges::any_of(sources, is_spoken)) prune_speech_cache();
            }};
}

}  // namespace nimstep::media
