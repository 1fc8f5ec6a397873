#pragma once

#include "app/session/common/notices.hpp"
#include "app/session/files/deck_file.hpp"
#include "app/session/files/file_picker.hpp"
#include "app/session/files/recovery.hpp"
#include "app/session/live_playback.hpp"

namespace nimstep::session {

/// A query for the name of a deck to write.
FileQuery deck_query(std::string title, std::string verb, std::string name,
                     const playback::Document& document, decltype(FileQuery::use) use);

/// Opens, saves, closes and recovers the deck, and asks before anything would be lost.
class DeckCommands {
public:
    /// What to do once the deck is safe.
    using Then = std::function<void()>;

    /// The four must outlive it. `file` is where the open deck came from, if anywhere.
    DeckCommands(LivePlayback& live, Notices& notices, Modal& modal, FilePicker& picker,
                 const std::filesystem::path& file, Recovery recovery);

    DeckFile& file() { return file_; }
    const DeckFile& file() const { return file_; }
    const Recovery& recovery() const { return recovery_; }

    /// The file's name, marked if there is more to save.
    std::string name() const;

    /// What to call a new file that is made from the deck, without its extension.
    std::string stem() const;

    void unless_unsaved(const Then& then);
    void save(const Then& then);
    void save_as(const Then& then, std::string warning = "");
    void close();
    void offer_recovery();

    /// Puts a deck that has been read on the stage.
    void accept(DeckFile::Reading reading);

    /// Brings the recovery copy up to date.
    void follow_stage(Time now);
    void give_up_changes() { recovery_.forget(); }

private:
    bool is_unsaved() const;
    void write(const std::filesystem::path& path, DeckFile::TheirChanges theirs, const Then& then);
    void ask_about_conflict(const Then& then);

    LivePlayback* live_;
    Notices* notices_;
    Modal* modal_;
    FilePicker* picker_;
    DeckFile file_;
    Recovery recovery_;
};

}  // namespace nimstep::session
