#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "app/session/common/position_loader.hpp"
#include "core/storage/deck_file.hpp"

namespace nimstep::web {

/// The files that were given to the page together. A browser tells no folders, so whatever a deck
/// names is found by the last part of its path.
class DroppedFiles {
public:
    struct File {
        std::string bytes;
        SharedBitmap image;  ///< If the browser could decode it as one.
    };

    void add(std::string name, File file) { files_[std::move(name)] = std::move(file); }

    /// The one to open: the deck, or else the only file. Throws BadInput if that is not clear.
    std::filesystem::path main_file() const;

    std::string text_of(const std::filesystem::path& path) const;
    storage::ReadDeck deck_in(const std::filesystem::path& file) const;

    /// It holds as long as they do.
    session::OpenFile opener() const;

private:
    const File& named(const std::filesystem::path& path) const;
    bool is_named_by_another(const std::string& name) const;

    std::map<std::string, File> files_;
};

}  // namespace nimstep::web
