#include "app/session/deck_file.hpp"

#include <exception>
#include <utility>

#include "app/platform/files.hpp"
#include "app/session/named_files.hpp"

namespace nimstep::session {
namespace {

namespace fs = std::filesystem;

DeckFile::Reading read(const fs::path& path, bool again) {
    try {
        // A pipe or a device might never end.
        if (fs::is_other(path)) throw BadInput("{} is not a plain file", path.string());
        storage::ReadDeck found = read_deck_file(path);
        return {path, again, std::move(found.document), std::move(found.notes)};
    } catch (const std::exception& error) {
        return {path, again, std::nullopt, {error.what()}};
    }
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
        reading.document.reset();
        reading.messages = {
            "The deck's file has changed, but there are unsaved scenes here. "
            "Save them under another name, or open the file again."};
    }
    if (reading.document) {
        attach(reading.path);
        stamp_ = stamp_when_started_;
    }
    return reading;
}

void DeckFile::save(const playback::Document& document, const fs::path& path) {
    if (const std::string why = objection_to_replacing(path); !why.empty())
        throw BadInput("{}", why);
    platform::write_file(path, deck_text_in(path.parent_path(), document),
                         platform::Existing::replace);
    attach(path);
}

}  // namespace nimstep::session
