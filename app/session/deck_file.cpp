#include "app/session/deck_file.hpp"

#include <exception>
#include <fstream>
#include <utility>

#include "app/platform/output_file.hpp"
#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/storage/deck_file.hpp"

namespace nimstep::session {
namespace {

namespace fs = std::filesystem;

DeckFile::Reading read(const fs::path& path, bool again) {
    try {
        // A pipe or a device might never end.
        if (fs::is_other(path)) throw BadInput("{} is not a plain file", path.string());
        storage::ReadDeck found = storage::read_deck_file(path);
        return {path, again, std::move(found.deck), std::move(found.notes)};
    } catch (const std::exception& error) {
        return {path, again, std::nullopt, {error.what()}};
    }
}

/// It goes by the look of the text, since a deck with a mistake in it is still someone's work.
bool looks_like_deck(const fs::path& path) {
    std::string text(std::size_t{1} << 20U, '\0');
    std::ifstream(path).read(text.data(), static_cast<std::streamsize>(text.size()));
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\0'; });
    const auto has = [&](const char* piece) { return text.find(piece) != std::string::npos; };
    return has("[scene") || has("format=") || has("lesson=");
}

}  // namespace

std::optional<DeckFile::Stamp> DeckFile::stamp_of(const fs::path& path) {
    std::error_code error;
    const Stamp stamp{fs::last_write_time(path, error), fs::file_size(path, error)};
    return error ? std::nullopt : std::optional(stamp);
}

void DeckFile::attach(const fs::path& path) {
    path_ = path.empty() ? path : fs::absolute(path);
    stamp_ = stamp_of(path_);
    unsaved_ = false;
}

bool DeckFile::is_stale() const {
    if (path_.empty() || busy()) return false;
    const std::optional<Stamp> stamp = stamp_of(path_);
    return stamp && stamp != stamp_;
}

void DeckFile::open(const fs::path& path) { start(path, false); }

void DeckFile::reload() {
    stamp_ = stamp_of(path_);
    start(path_, true);
}

void DeckFile::start(const fs::path& path, bool again) {
    stamp_when_started_ = stamp_of(path);
    reader_.start(
        [file = fs::absolute(path), again](const Progress&) { return read(file, again); });
}

std::optional<DeckFile::Reading> DeckFile::finish() {
    std::optional<Reading> answer = reader_.finish(Time::zero());
    if (!answer) return {};
    Reading reading = std::move(*answer);
    if (reading.again && reading.path != path_) return {};
    if (reading.again && unsaved_) {
        reading.deck.reset();
        reading.messages = {
            "The deck's file has changed, but there are unsaved scenes here. "
            "Save them under another name, or open the file again."};
    }
    if (reading.deck) {
        attach(reading.path);
        stamp_ = stamp_when_started_;
    }
    return reading;
}

void DeckFile::save(const deck::Deck& deck, const fs::path& path) {
    if (const std::string why = objection_to_replacing(path); !why.empty()) {
        throw BadInput("{}", why);
    }
    platform::write_file(path, storage::deck_text(deck, path.parent_path()),
                         platform::Existing::replace);
    attach(path);
}

std::string objection_to_replacing(const fs::path& path) {
    std::error_code error;
    if (!fs::is_regular_file(path, error) || !looks_like_deck(path) || storage::is_as_saved(path))
        return "";
    return fmt::format(
        "{} was written by hand, and its comments and layout would be lost. Choose another name.",
        in_quotes(path.filename().string()));
}

}  // namespace nimstep::session
