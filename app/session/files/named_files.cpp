#include "app/session/files/named_files.hpp"

#include <fstream>

#include "app/platform/files.hpp"
#include "app/platform/system_fonts.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t most_deck_mebibytes = 64;

std::string read_whole(const fs::path& path) {
    return platform::read_file(path, most_deck_mebibytes);
}

/// It goes by the look of the text, since a deck with a mistake in it is still someone's work.
bool looks_like_deck(const fs::path& path) {
    std::string text(std::size_t{1} << 20U, '\0');
    std::ifstream(path).read(text.data(), static_cast<std::streamsize>(text.size()));
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\0'; });
    const auto has = [&](const char* piece) { return text.find(piece) != std::string::npos; };
    return has("[scene") || has("format=") || has("lesson=");
}

/// Whether the file is just as it would be saved, so that replacing it loses no comment or
/// arrangement made by hand.
bool is_as_saved(const fs::path& path) {
    try {
        return storage::deck_text(
                   read_deck_file(path, {.work = games::Work::on_demand}).document) ==
               read_whole(path);
    } catch (const BadInput&) {
        return false;
    }
}

}  // namespace

input::ReadResult read_position_file(const fs::path& path, const input::Reading& reading) {
    if (std::error_code ignored; fs::is_directory(path, ignored))
        throw BadInput("{} is a folder; name a file of piles", path.string());
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        const std::string reason = std::generic_category().message(errno);
        throw BadInput("cannot read {}: {}", path.string(), reason);
    }
    return input::read_position(file, {path.string(), reading});
}

storage::ReadDeck read_deck_file(const fs::path& path, storage::DeckOptions options) {
    options.files = {platform::require_file, read_whole};
    options.system_fonts = platform::system_fonts();
    return storage::read_deck(read_whole(path), path, options);
}

storage::ReadDeck read_recovered_deck(const fs::path& path, const fs::path& folder) {
    return storage::read_deck(
        read_whole(path), path,
        {{[](const fs::path&) {}, read_whole}, folder, platform::system_fonts()});
}

std::string deck_text_in(const fs::path& folder, const playback::Document& document) {
    const fs::path& home = document.deck.folder;
    std::string text = storage::deck_text(document, [&](const std::string& name) {
        if (home == folder || fs::path(name).is_absolute()) return name;
        return fs::proximate(fs::absolute(home / name), fs::absolute(folder / ".")).string();
    });
    if (text.size() > most_deck_mebibytes << 20U ||
        document.deck.slides.size() > storage::most_slides) {
        throw BadInput("this deck would pass the limit of {} scenes or {} MiB",
                       storage::most_slides, most_deck_mebibytes);
    }
    return text;
}

std::string objection_to_replacing(const fs::path& path) {
    std::error_code error;
    if (!fs::is_regular_file(path, error) || !looks_like_deck(path) || is_as_saved(path)) return "";
    return fmt::format(
        "{} was written by hand, and its comments and layout would be lost. Choose another name.",
        in_quotes(path.filename().string()));
}

}  // namespace nimstep::session
