#include "app/session/files/recording_commands.hpp"

#include "app/session/files/named_files.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

void RecordingCommands::start(action::Record wish, const fs::path& path, Time now) {
    live_->leave_editor();
    playback::Document start = playback::start_of_recording(live_->state());
    start.recording.value().show_pointer = wish.show_pointer;
    start.recording.value().show_keys = wish.show_keys;
    std::unique_ptr<Take> voice;
    if (wish.with_microphone)
        voice = std::make_unique<Take>(*devices_,
                                       unused_name(fs::path(path).replace_extension(".wav")), now);
    live_->record(std::move(start), path, std::move(voice));
    file_->attach(path);
}

void RecordingCommands::stop() {
    const bool had_microphone = live_->recorder()->voice() != nullptr;
    live_->stop_recording();
    file_->attach(file_->path());
    if (live_->has_failed()) return;
    Notice told{.lines = {"Recorded to " + file_->path().string()},
                .suggestions = {{"Export…", {FileAction::start_export}},
                                {"Cut it…", {EditorAction::toggle}}}};
    if (had_microphone && live_->document().deck.audio.empty())
        told.lines.emplace_back(
            "The microphone gave only silence, so it has no voice. Is that muted?");
    notices_->post(std::move(told));
    if (!had_microphone) return;
    // Its voice's level is known only now.
    file_->mark_unsaved();
    file_->save(live_->document(), file_->path(), DeckFile::TheirChanges::keep);
}

void RecordingCommands::report_failure() {
    const auto failure = live_->take_failure();
    if (!failure) return;
    file_->attach(file_->path());
    file_->mark_unsaved();
    notices_->post({.lines = {"The recording has stopped", *failure,
                              "What was recorded is still open, to save elsewhere or export."},
                    .error = true});
}

}  // namespace nimstep::session
