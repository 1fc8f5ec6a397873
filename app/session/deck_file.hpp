#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/session/background_task.hpp"
#include "core/playback/document.hpp"

namespace nimstep::session {

/// The file of the open deck: where it is, whether either has changed, and reading it on another
/// thread.
class DeckFile {
public:
    struct Reading {
        std::filesystem::path path;
        bool again = false;  ///< It is the open deck's file, which has changed.
        std::optional<playback::Document> document;
        std::vector<std::string> messages;  ///< The reader's notes, or why there is no deck.
    };

    /// The deck is as that file now has it. With no path, it has no file.
    explicit DeckFile(const std::filesystem::path& path) { attach(path); }
    void attach(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    bool is_unsaved() const { return unsaved_; }
    void mark_unsaved() { unsaved_ = true; }

    /// Whether the file is there, and has changed since it was last read or written.
    bool is_stale() const;

    /// Only the latest request is answered.
    void open(const std::filesystem::path& path);
    void reload();
    void cancel() { reader_.cancel(); }
    bool busy() const { return reader_.busy(); }

    /// The answer, if it has come. The file of a deck that could be read becomes this one's,
    /// but a reload never takes the place of unsaved slides.
    std::optional<Reading> finish();

    /// Throws if the file cannot be written, or has an `objection_to_replacing`.
    void save(const playback::Document& document, const std::filesystem::path& path);

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };

    static std::optional<Stamp> stamp_of(const std::filesystem::path& path);
    void start(const std::filesystem::path& path, bool again);

    std::filesystem::path path_;
    std::optional<Stamp> stamp_;
    bool unsaved_ = false;
    std::optional<Stamp> stamp_when_started_;
    BackgroundTask<Reading> reader_;
};

}  // namespace nimstep::session
