#include "app/web/dropped_files.hpp"

#include <algorithm>
#include <sstream>

#include "core/base/extension.hpp"
#include "core/input/text_file.hpp"

namespace nimstep::web {
using std::filesystem::path;

const DroppedFiles::File& DroppedFiles::named(const path& path) const {
    const auto found = files_.find(path.filename().string());
    if (found == files_.end()) {
        throw BadInput("{} did not come with the deck; choose or drop them together",
                       in_quotes(path.filename().string()));
    }
    return found->second;
}

/// A deck's theme and its recordings are .toml files too.
bool DroppedFiles::is_named_by_another(const std::string& name) const {
    return std::ranges::any_of(files_, [&](const auto& other) {
        const auto& [other_name, file] = other;
        return other_name != name && extension_of(other_name) == ".toml" &&
               (file.bytes.find(name + '"') != std::string::npos ||
                file.bytes.find(name + '\'') != std::string::npos);
    });
}

path DroppedFiles::main_file() const {
    if (files_.size() == 1) return files_.begin()->first;
    std::vector<std::string> decks;
    for (const auto& [name, file] : files_) {
        if (extension_of(name) == ".toml" && !is_named_by_another(name)) decks.push_back(name);
    }
    if (decks.size() == 1) return decks.front();
    throw BadInput("that was {} with {}; open one file, or one deck with the files that it names",
                   counted(files_.size(), "file"), counted(decks.size(), "deck"));
}

std::string DroppedFiles::text_of(const path& path) const {
    std::istringstream bytes(named(path).bytes);
    return input::read_text(bytes, path.string());
}

storage::ReadDeck DroppedFiles::deck_in(const path& file) const {
    const auto read_image = [this](const path& name) {
        if (const SharedBitmap& image = named(name).image) return image;
        throw BadInput("{} is not a PNG or a JPEG that can be read; save it as one",
                       name.filename().string());
    };
    // Only sounds are required and not read, and the page plays none.
    const storage::NamedFiles files{
        [](const path&) {}, [this](const path& name) { return named(name).bytes; }, read_image};
    return storage::read_deck(named(file).bytes, file,
                              {.files = files, .needs_every_letter = false, .mendable = true});
}

session::OpenFile DroppedFiles::opener() const {
    return [this](const path& path, std::string_view /*what*/) {
        return std::make_unique<std::istringstream>(named(path).bytes);
    };
}

}  // namespace nimstep::web
