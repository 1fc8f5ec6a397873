#include "app/session/files/named_files.hpp"

#include <fstream>
#include <set>

#include "app/platform/files.hpp"
#include "app/platform/image_file.hpp"
#include "app/platform/system_fonts.hpp"
#include "core/base/unicode.hpp"
#include "core/deck/faults.hpp"
#include "core/input/text_file.hpp"
#include "core/storage/theme_file.hpp"
#include "core/storage/toml_comments.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t most_deck_mebibytes = 64;

std::string read_whole(const fs::path& path) {
    return platform::read_file(path, most_deck_mebibytes);
}

storage::DeckOptions on_this_system(storage::DeckOptions options) {
    options.files = {platform::require_file, read_whole, platform::read_image};
    options.system_fonts = platform::system_fonts();
    return options;
}

/// It goes by the look of the text, since a deck with a mistake in it is still someone's work.
bool looks_like_deck(const fs::path& path) {
    std::string text(std::size_t{1} << 20U, '\0');
    std::ifstream(path, std::ios::binary)
        .read(text.data(), static_cast<std::streamsize>(text.size()));
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\0'; });
    const auto has = [&](const char* piece) { return text.find(piece) != std::string::npos; };
    return has("[scene") || has("format=") || has("lesson=");
}

std::ifstream open_to_read(const fs::path& path, std::string_view holding) {
    if (std::error_code ignored; fs::is_directory(path, ignored))
        throw BadInput("{} is a folder; name a file of {}", path.string(), holding);
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        const std::string reason = std::generic_category().message(errno);
        throw BadInput("cannot read {}: {}", path.string(), reason);
    }
    return file;
}

}  // namespace

input::ReadResult read_position_file(const fs::path& path, const input::Reading& reading,
                                     bool takes_heads) {
    std::ifstream file = open_to_read(path, "piles");
    return input::read_position(file, {path.string(), reading, takes_heads});
}

std::unique_ptr<std::istream> open_plain_file(const fs::path& path, std::string_view what) {
    if (fs::is_other(path))
        throw BadInput("{} is not a plain file; drop a text file of numbers",
                       in_quotes(path.string()));
    return std::make_unique<std::ifstream>(open_to_read(path, what));
}

std::string read_text_file(const fs::path& path) {
    std::ifstream file = open_to_read(path, "text");
    return input::read_text(file, path.string());
}

storage::ReadDeck read_deck_file(const fs::path& path, storage::DeckOptions options) {
    return storage::read_deck(read_whole(path), path, on_this_system(std::move(options)));
}

playback::Document read_recording(const fs::path& path) {
    return storage::read_recording_file(path, on_this_system({}));
}

scene::ThemeChoice read_theme_file(const fs::path& folder, const std::string& name) {
    return storage::read_theme(folder, name, read_whole);
}

std::string name_in(const deck::Deck& deck, const fs::path& path) {
    std::string name =
        fs::proximate(fs::absolute(path), fs::absolute(deck.folder / ".")).generic_string();
    if (!is_utf8(name) || deck::has_backslash(name))
        throw BadInput("a deck cannot name {}; give the file a plainer name", in_quotes(name));
    return name;
}

fs::path unused_name(const fs::path& wanted) {
    fs::path path = wanted;
    std::error_code unknown;
    for (int number = 2; fs::exists(fs::symlink_status(path, unknown)); ++number)
        path.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    return path;
}

storage::ReadDeck read_recovered_deck(const fs::path& path, const fs::path& folder) {
    return storage::read_deck(read_whole(path), path,
                              {.files = {[](const fs::path&) {}, read_whole, platform::read_image},
                               .folder = folder,
                               .system_fonts = platform::system_fonts(),
                               .mendable = true});
}

std::string deck_text_in(const fs::path& folder, const playback::Document& document) {
    const fs::path& home = document.deck.folder;
    std::string text = storage::deck_text(document, [&](const std::string& name) {
        if (home == folder || fs::path(name).is_absolute()) return name;
        return fs::proximate(fs::absolute(home / name), fs::absolute(folder / "."))
            .generic_string();
    });
    if (text.size() > most_deck_mebibytes << 20U ||
        document.deck.slides.size() > deck::most_slides) {
        throw BadInput("this deck would pass the limit of {} slides or {} MiB", deck::most_slides,
                       most_deck_mebibytes);
    }
    return text;
}

std::string objection_to_replacing(const fs::path& path, std::string_view new_text) {
    std::error_code error;
    if (!fs::is_regular_file(path, error) || !looks_like_deck(path)) return "";
    const std::vector<std::string> all_kept = storage::comments_in(new_text);
    const std::set<std::string> kept(all_kept.begin(), all_kept.end());
    for (const std::string& comment : storage::comments_in(read_whole(path))) {
        if (kept.contains(comment)) continue;
        return fmt::format(
            "{} has comments that were written by hand and would be lost. Choose another name.",
            in_quotes(path.filename().string()));
    }
    return "";
}

}  // namespace nimstep::session
