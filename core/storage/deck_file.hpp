#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/playback/document.hpp"
#include "core/text/glyphs.hpp"

namespace nimstep::storage {

/// The newest format that this version reads, and the one that it writes.
inline constexpr int deck_format = 2;

struct ReadDeck {
    playback::Document document;
    std::vector<std::string> notes;  ///< What the user should know, such as a torn last event.
};

/// How the reader reaches the files that a deck names. Each throws BadInput if it cannot.
struct NamedFiles {
    std::function<void(const std::filesystem::path&)> require = refuse<void>;
    std::function<std::string(const std::filesystem::path&)> read = refuse<std::string>;
    std::function<SharedBitmap(const std::filesystem::path&)> read_image = refuse<SharedBitmap>;

    /// Unless it is told otherwise, there are none.
    template <typename Result>
    static Result refuse(const std::filesystem::path& path) {
        throw BadInput("there is no file {}", path.string());
    }
};

struct DeckOptions {
    NamedFiles files;
    std::optional<std::filesystem::path> folder;  ///< Of those files, if it is not the deck's own.
    text::FontFinder system_fonts;
    bool needs_every_letter = true;  ///< A browser has fonts of its own, for any that these lack.
    std::optional<scene::StageParts> hidden;  ///< In place of whatever the deck hides.
    games::Work work = games::Work::at_once;  ///< On the Grundy values of its positions.

    /// What the editor can mend becomes a note, and no error: words that do not fit, an image that
    /// cannot be read, and a step that is not there.
    bool mendable = false;

    bool follows_recordings = true;  ///< Not within one, so no file can lead back to itself.
};

/// Throws BadInput with the file and the line. Unless it is `mendable`, every word that the deck
/// shows is known to fit and to have its glyphs, and every file that it names is there.
ReadDeck read_deck(std::string_view text, const std::filesystem::path& path,
                   const DeckOptions& options = {});

/// The recording that a slide names.
playback::Document read_recording_file(const std::filesystem::path& path, DeckOptions options);

/// What to call a file that the deck names, from the folder where its text is to be kept.
using Relocation = std::function<std::string(const std::string& name)>;

/// A part of the deck that has not changed is as it was read, and no comment is lost. A recording
/// that has no length yet is left open-ended, for more events to be appended.
std::string deck_text(const playback::Document& document,
                      const Relocation& files = std::identity());

/// Gives a deck that has just been read the parts of its text, for `deck_text` to keep to.
void remember_text(playback::Document& document, int format, std::string_view text);

}  // namespace nimstep::storage
