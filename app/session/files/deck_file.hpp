#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/session/background_task.hpp"
#include "app/session/files/recovery_copy.hpp"

namespace nimstep::session {

/// The file of the open deck: where it is, whether either has changed, and reading it on another
/// thread.
class DeckFile {
public:
    enum class Purpose { open, reload, recover };

    struct Reading {
        Purpose purpose = Purpose::open;
        storage::DeckOrigin origin;
        std::optional<playback::Document> document;
        std::vector<std::string> messages;  ///< The reader's notes, or why there is no deck.
    };

    /// The deck is as that file now has it. With no path, it has no file.
    explicit DeckFile(const std::filesystem::path& path) { attach(path); }
    void attach(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    storage::DeckOrigin origin(const deck::Deck& deck) const;

    /// A deck whose file has gone is unsaved too.
    bool is_unsaved() const { return changed_ || (!path_.empty() && seen_.empty()); }
    void mark_unsaved() { changed_ = true; }

    /// Whether the file has changed, gone or come back since the last `look`.
    bool has_news() const;

    /// Reloads it if it has changed.
    void look();

    /// Only the latest request is answered.
    void open(const std::filesystem::path& path);
    void recover(const RecoveryCopy& copy);
    void cancel() { reader_.cancel(); }
    bool busy() const { return reader_.busy(); }

    /// The answer, if it has come. The file of a deck that could be read becomes this one's,
    /// but a reload never takes the place of unsaved slides.
    std::optional<Reading> finish();

    /// What to do about changes that another program has made since the deck was read or saved.
    enum class TheirChanges { keep, replace };

    /// False if it has kept their changes, and so saved nothing. Throws if the file cannot be
    /// written, or has an `objection_to_replacing`.
    bool save(const playback::Document& document, const std::filesystem::path& path,
              TheirChanges theirs);

private:
    void start(Reading reading, std::filesystem::path source);

    std::filesystem::path path_;
    std::string basis_;  ///< The stamp of the file that the open deck was made from.
    std::string seen_;   ///< Its stamp at the last look; empty if it was not there.
    bool changed_ = false;
    BackgroundTask<Reading> reader_;
};

}  // namespace nimstep::session
