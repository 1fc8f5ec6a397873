#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/media/envelope.hpp"
#include "core/base/progress.hpp"

namespace nimstep::media {

/// A program that reads words on its standard input, and writes a WAV. They are never among its
/// arguments, and no shell runs it.
class SpeechProgram {
public:
    /// espeak-ng.
    SpeechProgram();

    /// Throws BadInput unless the command has an `{out}`, for the file to write.
    explicit SpeechProgram(const std::string& command);

    /// The sentence in mono, with no silence at its ends, and as loud as any voice. What has been
    /// spoken before is taken from the user's cache. Throws Failure if the program fails or hangs.
    std::vector<Sample> speak(const std::string& sentence, const StopCheck& stop) const;

private:
    std::optional<std::filesystem::path> cache_file(const std::string& sentence) const;
    void run(const std::string& sentence, const std::filesystem::path& out,
             const StopCheck& stop) const;
    std::vector<Sample> speak_anew(const std::string& sentence, const StopCheck& stop) const;

    std::vector<std::string> command_;
};

/// Removes what was spoken longest ago, until the cache is within its limit.
void prune_speech_cache();

}  // namespace nimstep::media
