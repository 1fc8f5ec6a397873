#include "app/session/file_commands.hpp"

#include <random>

#include "app/session/named_files.hpp"
#include "core/base/overloaded.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

namespace {

FileQuery deck_query(std::string title, std::string verb, std::string name) {
    return {.title = std::move(title),
            .verb = std::move(verb),
            .name = std::move(name),
            .extension = ".toml",
            .objection = objection_to_replacing};
}

/// Closes the dialog, and gives it if it was of that kind.
template <typename Kind>
std::optional<Kind> close_as(Modal& modal) {
    Modal closed = std::exchange(modal, {});
    auto* const dialog = std::get_if<Kind>(&closed);
    return dialog ? std::optional(std::move(*dialog)) : std::nullopt;
}

}  // namespace

FileCommands::FileCommands(LivePlayback& live, UserFiles& user_files, Notices& notices,
                           Modal& modal, const fs::path& deck_file)
    : live_(&live),
      user_files_(&user_files),
      notices_(&notices),
      modal_(&modal),
      file_(deck_file),
      folder_(deck_file.empty() ? "." : file_.path().parent_path()) {}

std::string_view FileCommands::obstacle(FileAction action) const {
    using enum FileAction;
    if (action == cancel_export) return export_ ? "" : "Nothing is being exported";
    if (action == quit) return "";
    if (live_->recorded()) return action == record ? "" : "Stop the recording first";
    const bool keeps_stage = action == record || action == add_slide ||
                             action == FileAction::save || action == FileAction::save_as;
    if (keeps_stage && live_->state().practice()) return "Finish practising first";
    if (action == FileAction::start_export) return export_ ? "An export is already under way" : "";
    if (file_.busy() && action != open) return "A deck is still being read";
    if (action == close && !live_->state().deck()) return "No deck is open";
    if (action == replay && !live_->recording()) return "No recording is open";
    return action == add_slide && live_->recording() ? "A recording takes no more scenes" : "";
}

void FileCommands::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        notices_->refuse(error.what());
    }
}

void FileCommands::perform(FileAction action) {
    *modal_ = {};
    if (const std::string_view why = obstacle(action); !why.empty())
        return notices_->say(std::string(why));
    attempt([&] { carry_out(action); });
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
            return choose_file(
                {.title = "Open a deck", .verb = "Open", .extension = ".toml", .saving = false},
                modal::ChooseFile::ToOpen{});
        case FileAction::add_slide:
            live_->add_slide();
            file_.mark_unsaved();
            return notices_->say(
                fmt::format("Added as scene {}", live_->state().slide_index() + 1));
        case FileAction::save: return save();
        case FileAction::save_as: return save_as("");
        case FileAction::quit:
            if (live_->recorded()) live_->stop_recording();
            [[fallthrough]];
        case FileAction::close:
        case FileAction::practise: return unless_unsaved({action});
    }
}

void FileCommands::perform(const action::OpenDeckFile& open) {
    if (const std::string_view why = obstacle(FileAction::open); !why.empty())
        return notices_->say(std::string(why));
    attempt([&] { unless_unsaved({open}); });
}

void FileCommands::unless_unsaved(const modal::Discard& wish) {
    if (!file_.is_unsaved()) return go_ahead(wish);
    *modal_ = wish;
}

void FileCommands::perform(action::DiscardChanges) {
    if (const auto wish = close_as<modal::Discard>(*modal_)) attempt([&] { go_ahead(*wish); });
}

void FileCommands::go_ahead(const modal::Discard& wish) {
    if (const auto* const open = std::get_if<action::OpenDeckFile>(&wish.then))
        return file_.open(open->path);
    const FileAction action = std::get<FileAction>(wish.then);
    if (action == FileAction::close) close_deck();
    if (action == FileAction::practise) *modal_ = modal::Practice{};
    if (action == FileAction::quit) quit_ = true;
}

void FileCommands::perform(action::Export wish) {
    FileQuery query{.title = "Export to",
                    .verb = "Export",
                    .name = stem() + wish.extension,
                    .extension = wish.extension};
    choose_file(std::move(query), std::move(wish));
}

void FileCommands::perform(const action::Practise& wish) {
    *modal_ = {};
    attempt([&] {
        const auto tutor = std::make_shared<const practice::Tutor>(
            wish.syllabus, std::random_device{}(), user_files_->record());
        if (live_->state().deck()) close_deck();
        live_->apply(playback::command::StartPractice{tutor});
    });
}

void FileCommands::perform(action::Record wish) {
    choose_file(deck_query("Record to", "Start", "recording.toml"), wish);
}

void FileCommands::choose_file(FileQuery query, Purpose purpose) {
    query.folder = folder_;
    *modal_ = modal::ChooseFile{std::move(query), std::move(purpose)};
}

void FileCommands::perform(const action::UseFile& use) {
    auto chooser = close_as<modal::ChooseFile>(*modal_);
    if (!chooser) return;
    folder_ = use.path.parent_path();
    const Overloaded serve{
        [&](modal::ChooseFile::ToOpen) { perform(action::OpenDeckFile{use.path}); },
        [&](modal::ChooseFile::ToSave) { write(use.path); },
        [&](action::Export& wish) { start_export(std::move(wish.document), use.path); },
        [&](action::Record wish) { start_recording(wish, use.path); }};
    attempt([&] { std::visit(serve, chooser->purpose); });
}

std::string FileCommands::stem() const {
    return file_.path().empty() ? std::string(live_->state().lesson().name)
                                : file_.path().stem().string();
}

void FileCommands::advance(Time now) {
    now_ = now;
    if (should_reload()) file_.reload();
    // A dialog is about the deck that was open when it began.
    if (auto reading = is_asking() ? std::nullopt : file_.finish()) accept(std::move(*reading));
    if (auto outcome = export_ ? export_->outcome() : std::nullopt) {
        notices_->post(std::move(*outcome));
        export_.reset();
    }
}

void FileCommands::accept(DeckFile::Reading reading) {
    const bool read = reading.document.has_value();
    if (read) {
        reading.again ? live_->revise(std::move(*reading.document))
                      : live_->open(std::move(*reading.document));
        folder_ = reading.path.parent_path();
    } else if (reading.again) {
        reading.messages.emplace_back("The deck is shown as it was before.");
    }
    if (!reading.messages.empty()) notices_->post({std::move(reading.messages), !read});
}

void FileCommands::close_deck() {
    live_->close();
    file_.attach({});
}

void FileCommands::save() {
    if (file_.path().empty()) return save_as("");
    std::string objection = objection_to_replacing(file_.path());
    objection.empty() ? write(file_.path()) : save_as(std::move(objection));
}

void FileCommands::save_as(std::string warning) {
    FileQuery query =
        deck_query("Save the deck", "Save", stem() + (file_.path().empty() ? ".toml" : "-2.toml"));
    query.warning = std::move(warning);
    choose_file(std::move(query), modal::ChooseFile::ToSave{});
}

void FileCommands::write(const fs::path& path) {
    file_.save(live_->document(), path);
    if (!live_->state().deck()) live_->add_slide();
    notices_->say("Saved " + file_.path().string());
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
    file_.attach(path);
}

void FileCommands::stop_recording() {
    live_->stop_recording();
    file_.attach(file_.path());
    if (live_->has_failed()) return;
    notices_->post({.lines = {"Recorded to " + file_.path().string()},
                    .suggestion = Suggestion{"Export…", FileAction::start_export}});
}

void FileCommands::check_recording() {
    const auto failure = live_->take_failure();
    if (!failure) return;
    file_.attach(file_.path());
    file_.mark_unsaved();
    notices_->post({.lines = {"The recording has stopped", *failure,
                              "What was recorded is still open, to save elsewhere or export."},
                    .error = true});
}

std::string FileCommands::deck_name() const {
    if (!live_->state().deck()) return "";
    const std::string name = file_.path().empty() ? "New deck" : file_.path().filename().string();
    return file_.is_unsaved() ? name + " (unsaved)" : name;
}

std::string FileCommands::status() const {
    if (live_->recorded()) return "Recording " + deck_name();
    if (live_->replayed()) return "Replaying " + deck_name();
    return export_ ? "Exporting" : deck_name();
}

}  // namespace nimstep::session
