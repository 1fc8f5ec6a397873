#pragma once

#include <filesystem>
#include <optional>

#include "app/platform/files.hpp"
#include "core/playback/document.hpp"
#include "core/storage/user_data.hpp"

namespace nimstep::session {

/// An unsaved deck, kept on disk in a folder of its own. A window holds a lock on its copy, so
/// one that is not locked was left by a program that has ended. Only `remove` ends a copy.
class RecoveryCopy {
public:
    /// An empty one, among the others in `all`. Throws Failure.
    static RecoveryCopy create(const std::filesystem::path& all);

    /// The latest that was left behind, if any.
    static std::optional<RecoveryCopy> find_abandoned(const std::filesystem::path& all);

    /// Throws if it cannot, and then the copy is as it was.
    void write(const playback::Document& document, const storage::DeckOrigin& origin) const;
    void remove() const;

    std::filesystem::path deck_path() const { return folder_ / "deck.toml"; }

    /// Empty if it cannot be read, which leaves a deck that has no file yet.
    storage::DeckOrigin origin() const;

private:
    RecoveryCopy(std::filesystem::path folder, platform::FolderLock lock)
        : folder_(std::move(folder)), lock_(std::move(lock)) {}

    std::filesystem::path origin_path() const { return folder_ / "origin.toml"; }

    std::filesystem::path folder_;
    platform::FolderLock lock_;
};

}  // namespace nimstep::session
