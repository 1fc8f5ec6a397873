#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "app/media/speech_program.hpp"
#include "app/platform/files.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep::media {

/// Samples that lie in a store's file. Any thread may read them.
struct Sound {
    std::shared_ptr<const platform::AtomicFile> file;
    std::int64_t offset = 0;  ///< In bytes.
    int channels = 1;
    Envelope envelope;

    Frames length() const { return in_frames(envelope.length()); }

    /// Fills the span with its channels by turns. It must not reach past the end.
    void read(std::span<Sample> samples, Frames from) const;
};

using SharedSound = std::shared_ptr<const Sound>;

/// Decodes or speaks each sound once, and keeps it on disk, so memory does not grow with a video's
/// length. Any thread may use it.
class SoundStore {
public:
    /// Its file has no name. It lies beside that path, and errors are told of that.
    SoundStore(std::filesystem::path beside, SpeechProgram speech)
        : beside_(std::move(beside)), speech_(std::move(speech)) {}

    /// A file that has changed is read again.
    SharedSound get(const timeline::SoundSource& source, const StopCheck& stop);

    /// For a timeline to measure its sounds with. Both this and the progress must outlive it.
    timeline::Media media(const Progress& progress);

private:
    Sound load(const timeline::SoundSource& source, const StopCheck& stop);

    std::filesystem::path beside_;
    SpeechProgram speech_;
    std::mutex mutex_;
    std::shared_ptr<const platform::AtomicFile> file_;
    std::int64_t size_ = 0;
    std::map<std::string, SharedSound> sounds_;
};

}  // namespace nimstep::media
