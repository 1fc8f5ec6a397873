#pragma once

#include <map>
#include <string>

#include "core/storage/deck_file.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep::test {
using namespace std::chrono_literals;

/// Files in memory. A sound's name says how many seconds it lasts, as in "6.wav", and a sentence
/// takes a second for every ten letters.
struct Files {
    std::map<std::string, std::string> texts;

    storage::DeckOptions options() const {
        const auto read = [this](const std::filesystem::path& path) {
            const auto found = texts.find(path.string());
            return found == texts.end() ? storage::NamedFiles::refuse<std::string>(path)
                                        : found->second;
        };
        return {.files = {[](const std::filesystem::path&) {}, read}};
    }

    playback::Document read(std::string_view text) const {
        return storage::read_deck(text, "talk.toml", options()).document;
    }

    timeline::Timeline timed(const playback::Document& document) const {
        const auto measure = [](const timeline::SoundSource& source) -> timeline::SoundFacts {
            if (source.file.empty()) return {100ms * std::ssize(source.words)};
            return source.file == "silent.wav"
                       ? timeline::SoundFacts{1s, true}
                       : timeline::SoundFacts{1s * std::stoi(source.file.string())};
        };
        return timeline::lay_out_in_time(document,
                                         {measure, [this](const std::filesystem::path& path) {
                                              return storage::read_recording_file(path, options());
                                          }});
    }

    timeline::Timeline timed(std::string_view text) const { return timed(read(text)); }

    /// Of reading it, or of laying it out.
    std::string fault_of(std::string_view text) const {
        try {
            timed(text);
        } catch (const BadInput& error) {
            return error.what();
        }
        return "none";
    }
};

}  // namespace nimstep::test
