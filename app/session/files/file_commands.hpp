#pragma once

#include "app/session/files/deck_commands.hpp"
#include "app/session/files/export_commands.hpp"
#include "app/session/files/recording_commands.hpp"
#include "app/session/files/user_files.hpp"
#include "app/session/sound/video_preview.hpp"

namespace nimstep::session {

/// Carries out the File menu: it asks what it must, one dialog after another, and hands the work
/// to the commands of the deck, of exports or of recordings. Whatever fails becomes a notice.
class FileCommands {
public:
    /// What it needs of the machine, and of the command line.
    struct Setting {
        std::filesystem::path deck_file;  ///< Where the open deck came from, if anywhere.
        DesktopDialog desktop;
        const platform::AudioDevices* devices = nullptr;
        media::SpeechProgram speech;
    };

    /// All that it is given must outlive it.
    FileCommands(LivePlayback& live, VideoPreview& preview, UserFiles& user_files, Notices& notices,
                 Modal& modal, Setting setting);

    /// Why that cannot be done now; empty if it can.
    std::string_view obstacle(FileAction action) const;

    void perform(FileAction action);
    void perform(const action::OpenDeckFile& open);

    // The answers of the dialogs.
    void perform(const action::Export& wish) { exports_.perform(wish); }
    void perform(const action::Practise& wish);
    void perform(action::PrintSheet wish) { exports_.perform(std::move(wish)); }
    void perform(action::Record wish);
    void perform(const action::UseFile& use);
    void perform(action::UseOwnChooser) { picker_.use_own_chooser(); }
    void perform(action::Reply reply);

    /// Takes in whatever work has finished, and unless `is_held` reloads a deck whose file has
    /// changed.
    void advance(Time now, bool is_held);

    /// When `advance` should next be called, at the latest.
    std::optional<Time> next_change() const;

    /// Deals with a recording that could no longer be written, and keeps the recovery copy.
    void follow_stage();

    void mark_unsaved() { deck_.file().mark_unsaved(); }

    /// What to do with a file for the deck that the user has chosen since it was last asked.
    std::optional<Action> take_choice() { return std::exchange(choice_, std::nullopt); }

    /// Does that once the deck has a file, saying why it must have one if it has none yet.
    void with_a_file(std::string reason, const DeckCommands::Then& then);

    const std::filesystem::path& deck_path() const { return deck_.file().path(); }
    std::optional<Work> export_work() const { return exports_.work(); }
    bool is_working() const { return exports_.is_busy() || deck_.file().busy(); }
    bool is_reading() const { return deck_.file().busy(); }
    void cancel_reading() { deck_.file().cancel(); }
    bool has_quit() const { return quit_; }

    /// Whether there is a file to watch, and whether `advance` would find that it has changed.
    bool is_watching() const { return !deck_.file().path().empty() && !live_->recorded(); }
    bool has_news() const { return is_watching() && !is_asking() && deck_.file().has_news(); }

    std::string deck_name() const { return deck_.name(); }

    /// That name and what is under way, for the window's title.
    std::string status() const;

private:
    bool is_asking() const { return is_dialog(*modal_); }
    void carry_out(FileAction action);
    void ask_for_deck_file(FileAction action);
    void ask_for_rule_file();
    void start_deck();

    LivePlayback* live_;
    VideoPreview* preview_;
    UserFiles* user_files_;
    Notices* notices_;
    Modal* modal_;
    FilePicker picker_;
    DeckCommands deck_;
    ExportCommands exports_;
    RecordingCommands recordings_;
    std::optional<Action> choice_;
    Time now_{};
    bool quit_ = false;
};

}  // namespace nimstep::session
