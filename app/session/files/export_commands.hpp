#pragma once

#include "app/session/files/deck_commands.hpp"
#include "app/session/files/export_task.hpp"

namespace nimstep::session {

/// Asks what to export or print, and where, and has the one export that may be under way.
class ExportCommands {
public:
    /// The first five must outlive it.
    ExportCommands(const LivePlayback& live, Notices& notices, Modal& modal, FilePicker& picker,
                   const DeckCommands& deck, media::SpeechProgram speech)
        : live_(&live),
          notices_(&notices),
          modal_(&modal),
          picker_(&picker),
          deck_(&deck),
          speech_(std::move(speech)) {}

    void ask_what_to_export();
    void ask_for_sheet();

    // The answers of those dialogs.
    void perform(const action::Export& wish);
    void perform(action::PrintSheet wish);

    /// Tells how an export has ended, once it has.
    void advance(Time now);

    bool is_busy() const { return task_.has_value(); }
    std::optional<Work> work() const;
    void cancel() { task_.value().cancel(); }

private:
    void ask_where_to_export(const action::Export& wish);
    void start(action::Export wish, const std::filesystem::path& path);

    const LivePlayback* live_;
    Notices* notices_;
    Modal* modal_;
    FilePicker* picker_;
    const DeckCommands* deck_;
    media::SpeechProgram speech_;
    std::optional<ExportTask> task_;
    Time now_{};
};

}  // namespace nimstep::session
