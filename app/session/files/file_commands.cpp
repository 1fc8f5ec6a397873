#include "app/session/files/file_commands.hpp"

#include <random>

namespace nimstep::session {

namespace fs = std::filesystem;

FileCommands::FileCommands(LivePlayback& live, UserFiles& user_files, Notices& notices,
                           Modal& modal, const fs::path& deck_file, DesktopDialog desktop)
    : live_(&live),
      user_files_(&user_files),
      notices_(&notices),
      modal_(&modal),
      picker_(modal, std::move(desktop)),
      deck_(live, notices, modal, picker_, deck_file, Recovery(user_files.recovery_folder())) {}

std::string_view FileCommands::obstacle(FileAction action) const {
    using enum FileAction;
    if (action == cancel_export) return export_ ? "" : "Nothing is being exported";
    if (action == quit) return "";
    if (live_->recorded()) return action == record ? "" : "Stop the recording first";
    const bool keeps_stage = action == record || action == add_slide ||
                             action == FileAction::save || action == FileAction::save_as;
    if (keeps_stage && live_->state().practice()) return "Finish practising first";
    if (action == FileAction::start_export) return export_ ? "An export is already under way" : "";
    if (deck_.file().busy() && action != open) return "A deck is still being read";
    if (action == recover && !deck_.recovery().abandoned())
        return "No unsaved work was left behind";
    if (action == close && !live_->state().deck()) return "No deck is open";
    if (action == replay && !live_->recording()) return "No recording is open";
    if (action != add_slide || !live_->state().deck()) return "";
    if (live_->recording()) return "A recording takes no more scenes";
    return live_->state().deck()->deck->slides.size() < storage::most_slides
               ? ""
               : "This deck has all the scenes that one can hold";
}

void FileCommands::perform(FileAction action) {
    *modal_ = {};
    if (const std::string_view why = obstacle(action); !why.empty())
        return notices_->say(std::string(why));
    notices_->attempt([&] { carry_out(action); });
}

void FileCommands::carry_out(FileAction action) {
    switch (action) {
        case FileAction::start_export:
            *modal_ = modal::Export{live_->state(), live_->document()};
            return;
        case FileAction::cancel_export: return export_.value().cancel();
        case FileAction::record:
            if (live_->recorded()) return stop_recording();
            *modal_ = modal::Record{};
            return;
        case FileAction::replay: return live_->replayed() ? live_->stop_replay() : live_->replay();
        case FileAction::open:
            return picker_.ask(
                {.request = {.title = "Open a deck",
                             .verb = "Open",
                             .extension = ".toml",
                             .saving = false},
                 .use = [this](const fs::path& path) { perform(action::OpenDeckFile{path}); }});
        case FileAction::add_slide:
            live_->add_slide();
            deck_.file().mark_unsaved();
            return notices_->say(
                fmt::format("Added as scene {}", live_->state().slide_index() + 1));
        case FileAction::save: return deck_.save([] {});
        case FileAction::save_as: return deck_.save_as([] {});
        case FileAction::recover: return deck_.offer_recovery();
        case FileAction::close: return deck_.unless_unsaved([this] { deck_.close(); });
        case FileAction::practise:
            return deck_.unless_unsaved([this] { *modal_ = modal::Practice{}; });
        case FileAction::quit:
            if (live_->recorded()) stop_recording();
            check_recording();
            return deck_.unless_unsaved([this] { quit_ = true; });
    }
}

void FileCommands::perform(const action::OpenDeckFile& open) {
    if (const std::string_view why = obstacle(FileAction::open); !why.empty())
        return notices_->say(std::string(why));
    notices_->attempt(
        [&] { deck_.unless_unsaved([this, open] { deck_.file().open(open.path); }); });
}

void FileCommands::perform(action::Reply reply) {
    if (const auto question = close_as<modal::Question>(*modal_))
        notices_->attempt(question->answers.at(reply.index).act);
}

void FileCommands::perform(action::Export wish) {
    picker_.ask({.request = {.title = "Export to",
                             .verb = "Export",
                             .name = deck_.stem() + wish.extension,
                             .extension = wish.extension},
                 .use = [this, document = std::move(wish.document)](const fs::path& path) {
                     start_export(document, path);
                 }});
}

void FileCommands::perform(const action::Practise& wish) {
    *modal_ = {};
    notices_->attempt([&] {
        const auto tutor = std::make_shared<const practice::Tutor>(
            wish.syllabus, std::random_device{}(), user_files_->record());
        if (live_->state().deck()) deck_.close();
        live_->apply(playback::command::StartPractice{tutor});
    });
}

void FileCommands::perform(action::Record wish) {
    picker_.ask(deck_query("Record to", "Start", "recording.toml",
                           [this, wish](const fs::path& path) { start_recording(wish, path); }));
}

void FileCommands::perform(const action::UseFile& use) {
    notices_->attempt([&] { picker_.take(use.path); });
}

void FileCommands::advance(Time now) {
    now_ = now;
    notices_->attempt([&] { picker_.advance(); });
    if (is_watching() && !is_asking()) deck_.file().look();
    // A dialog is about the deck that was open when it began.
    if (auto reading = is_asking() ? std::nullopt : deck_.file().finish())
        deck_.accept(std::move(*reading));
    if (auto outcome = export_ ? export_->outcome() : std::nullopt) {
        notices_->post(std::move(*outcome));
        export_.reset();
    }
}

std::optional<Time> FileCommands::next_change() const {
    constexpr Time progress_period = std::chrono::milliseconds(200);
    return earliest(deck_.recovery().next_change(), is_working() || picker_.is_waiting()
                                                        ? std::optional(now_ + progress_period)
                                                        : std::nullopt);
}

void FileCommands::start_export(playback::Document document, const fs::path& path) {
    // The chooser has asked about any file that is there now, but not about a later one.
    const auto existing = fs::exists(path) ? platform::Existing::replace : platform::Existing::keep;
    export_.emplace(exporting::ExportJob{std::move(document), path, existing}, now_);
}

std::optional<Work> FileCommands::export_work() const {
    return export_ ? std::optional(export_->work(now_)) : std::nullopt;
}

void FileCommands::start_recording(action::Record wish, const fs::path& path) {
    playback::Document start = playback::start_of_recording(live_->state());
    start.recording.value().show_pointer = wish.show_pointer;
    start.recording.value().show_keys = wish.show_keys;
    live_->record(std::move(start), path);
    deck_.file().attach(path);
}

void FileCommands::stop_recording() {
    live_->stop_recording();
    deck_.file().attach(deck_.file().path());
    if (live_->has_failed()) return;
    notices_->post({.lines = {"Recorded to " + deck_.file().path().string()},
                    .suggestions = {{"Export…", {FileAction::start_export}}}});
}

void FileCommands::follow_stage() {
    check_recording();
    if (quit_) return deck_.give_up_changes();
    notices_->attempt([&] { deck_.follow_stage(now_); });
}

void FileCommands::check_recording() {
    const auto failure = live_->take_failure();
    if (!failure) return;
    deck_.file().attach(deck_.file().path());
    deck_.file().mark_unsaved();
    notices_->post({.lines = {"The recording has stopped", *failure,
                              "What was recorded is still open, to save elsewhere or export."},
                    .error = true});
}

std::string FileCommands::status() const {
    if (live_->recorded()) return "Recording " + deck_name();
    if (live_->replayed()) return "Replaying " + deck_name();
    return export_ ? "Exporting" : deck_name();
}

}  // namespace nimstep::session
