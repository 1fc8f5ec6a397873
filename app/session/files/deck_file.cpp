#include "app/session/files/deck_file.hpp"

#include <exception>
#include <utility>

#include "app/platform/files.hpp"
#include "app/session/files/named_files.hpp"

namespace nimstep::session {

namespace {

namespace fs = std::filesystem;

using platform::stamp_of;

DeckFile::Reading read(DeckFile::Reading reading, const fs::path& source) {
    try {
        // A pipe or a device might never end.
        if (fs::is_other(source)) throw BadInput("{} is not a plain file", source.string());
        storage::ReadDeck found = reading.purpose == DeckFile::Purpose::recover
                                      ? read_recovered_deck(source, reading.origin.folder)
                                      : read_deck_file(source, {.mendable = true});
        reading.document = std::move(found.document);
        reading.messages = std::move(found.notes);
    } catch (const std::exception& error) {
        reading.messages = {error.what()};
    }
    return reading;
}

}  // namespace

void DeckFile::attach(const fs::path& path) {
    path_ = path.empty() ? path : fs::absolute(path);
    basis_ = seen_ = stamp_of(path_);
    changed_ = false;
}

storage::DeckOrigin DeckFile::origin(const deck::Deck& deck) const {
    return {path_.string(), basis_, fs::absolute(deck.folder.empty() ? "." : deck.folder).string()};
}

bool DeckFile::has_news() const { return !path_.empty() && !busy() && stamp_of(path_) != seen_; }

void DeckFile::look() {
    if (!has_news()) return;
    seen_ = stamp_of(path_);
    if (!seen_.empty()) start({Purpose::reload, {path_.string(), seen_}}, path_);
}

void DeckFile::open(const fs::path& path) {
    const fs::path file = fs::absolute(path);
    start({Purpose::open, {file.string(), stamp_of(file)}}, file);
}

void DeckFile::recover(const RecoveryCopy& copy) {
    start({Purpose::recover, copy.origin()}, copy.deck_path());
}

void DeckFile::start(Reading reading, fs::path source) {
    reader_.start([wanted = std::move(reading), file = std::move(source)](const Progress&) {
        return read(wanted, file);
    });
}

std::optional<DeckFile::Reading> DeckFile::finish() {
    std::optional<Reading> reading = reader_.finish(Time::zero());
    if (!reading) return {};
    if (reading->purpose == Purpose::reload && reading->origin.file != path_) return {};
    if (reading->purpose == Purpose::reload && changed_) {
        reading->document.reset();
        reading->messages = {
            "The deck's file has been changed elsewhere, but there are unsaved changes here. "
            "Saving "
            "will ask what to do."};
    }
    if (!reading->document) return reading;
    attach(reading->origin.file);
    basis_ = reading->origin.stamp;
    changed_ = reading->purpose == Purpose::recover;
    if (!changed_) seen_ = basis_;
    return reading;
}

bool DeckFile::save(const playback::Document& document, const fs::path& path, TheirChanges theirs) {
    const std::string text = deck_text_in(path.parent_path(), document);
    const platform::FolderLock lock(path.parent_path());
    if (const std::string why = objection_to_replacing(path, text); !why.empty())
        throw BadInput("{}", why);
    const std::string stamp = stamp_of(path);
    if (theirs == TheirChanges::keep && !stamp.empty() && stamp != basis_) return false;
    platform::remove_abandoned(path);
    platform::write_file(path, text, platform::Existing::replace);
    attach(path);
    return true;
}

}  // namespace nimstep::session
