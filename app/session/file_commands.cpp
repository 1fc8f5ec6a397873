#include "app/session/file_commands.hpp"

#include <random>

#include "app/session/named_files.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

namespace {

FileQuery deck_query(std::string title, std::string verb, std::string name,
                     decltype(FileQuery::use) use) {
    return {.request = {.title = std::move(title),
                        .verb = std::move(verb),
                        .name = std::move(name),
                        .extension = ".toml"},
            .objection = objection_to_replacing,
            .use = std::move(use)};
}

std::string name_of_deck(const fs::path& file) {
    return file.empty() ? "a new deck" : in_quotes(file.filename().string());
}

/// Once a deck has been saved from a position that was not its slide's.
std::string fate_of_position(const LivePlayback& live) {
    if (live.recording())
        return "A recording keeps the piles that it was made with, so those on the stage are no "
               "part of it unless they were recorded.";
    const playback::State& state = live.state();
    return fmt::format("Scene {} has the piles on the stage.{}", state.slide_index() + 1,
                       state.deck()->current().scripts.empty()
                           ? ""
                           : " Check that your narration still fits them.");
}

void nothing_more() {}

}  // namespace

FileCommands::FileCommands(LivePlayback& live, UserFiles& user_files, Notices& notices,
                           Modal& modal, const fs::path& deck_file, DesktopDialog desktop)
    : live_(&live),
      user_files_(&user_files),
      notices_(&notices),
      modal_(&modal),
      file_(deck_file),
      picker_(modal, std::move(desktop)),
      recovery_(user_files.recovery_folder()),
      folder_(deck_file.empty() ? "." : file_.path().parent_path()) {
    offer_recovery();
}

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
    if (action == recover && !recovery_.abandoned()) return "No unsaved work was left behind";
    if (action == close && !live_->state().deck()) return "No deck is open";
    if (action == replay && !live_->recording()) return "No recording is open";
    if (action != add_slide || !live_->state().deck()) return "";
    if (live_->recording()) return "A recording takes no more scenes";
    return live_->state().deck()->deck->slides.size() < storage::most_slides
               ? ""
               : "This deck has all the scenes that one can hold";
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
                {.request = {.title = "Open a deck",
                             .verb = "Open",
                             .extension = ".toml",
                             .saving = false},
                 .use = [this](const fs::path& path) { perform(action::OpenDeckFile{path}); }});
        case FileAction::add_slide:
            live_->add_slide();
            file_.mark_unsaved();
            return notices_->say(
                fmt::format("Added as scene {}", live_->state().slide_index() + 1));
        case FileAction::save: return save(nothing_more);
        case FileAction::save_as: return save_as("", nothing_more);
        case FileAction::recover: return offer_recovery();
        case FileAction::close: return unless_unsaved([this] { close_deck(); });
        case FileAction::practise: return unless_unsaved([this] { *modal_ = modal::Practice{}; });
        case FileAction::quit:
            if (live_->recorded()) stop_recording();
            check_recording();
            return unless_unsaved([this] { quit_ = true; });
    }
}

void FileCommands::perform(const action::OpenDeckFile& open) {
    if (const std::string_view why = obstacle(FileAction::open); !why.empty())
        return notices_->say(std::string(why));
    attempt([&] { unless_unsaved([this, open] { file_.open(open.path); }); });
}

bool FileCommands::is_unsaved() const {
    const playback::State& state = live_->state();
    return state.deck() &&
           (file_.is_unsaved() || (state.has_left_its_slide() && !live_->recording()));
}

void FileCommands::unless_unsaved(const Then& then) {
    if (!is_unsaved()) return then();
    *modal_ = modal::Question{
        "Save the deck first?",
        fmt::format("There are changes to {} that would be lost.", name_of_deck(file_.path())),
        {{{"Save", [this, then] { save(then); }}, {"Discard", then}}}};
}

void FileCommands::offer_recovery() {
    if (!recovery_.abandoned()) return;
    const auto recover = [this] {
        unless_unsaved([this] { file_.recover(recovery_.abandoned().value()); });
    };
    const auto discard = [this] {
        recovery_.remove_abandoned();
        offer_recovery();
    };
    *modal_ = modal::Question{"Recover unsaved work?",
                              fmt::format("nimstep ended before changes to {} were saved.",
                                          name_of_deck(recovery_.abandoned()->origin().file)),
                              {{{"Recover", recover}, {"Discard", discard}}},
                              "Later"};
}

void FileCommands::perform(action::Reply reply) {
    if (const auto question = close_as<modal::Question>(*modal_))
        attempt(question->answers.at(reply.index).act);
}

void FileCommands::perform(action::Export wish) {
    choose_file({.request = {.title = "Export to",
                             .verb = "Export",
                             .name = stem() + wish.extension,
                             .extension = wish.extension},
                 .use = [this, document = std::move(wish.document)](const fs::path& path) {
                     start_export(document, path);
                 }});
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
    choose_file(deck_query("Record to", "Start", "recording.toml",
                           [this, wish](const fs::path& path) { start_recording(wish, path); }));
}

void FileCommands::choose_file(FileQuery query) {
    query.request.folder = folder_;
    query.use = [this, use = std::move(query.use)](const fs::path& path) {
        folder_ = path.parent_path();
        use(path);
    };
    picker_.ask(std::move(query));
}

void FileCommands::perform(const action::UseFile& use) {
    attempt([&] { picker_.take(use.path); });
}

std::string FileCommands::stem() const {
    return file_.path().empty() ? std::string(live_->state().lesson().name)
                                : file_.path().stem().string();
}

void FileCommands::advance(Time now) {
    now_ = now;
    attempt([&] { picker_.advance(); });
    if (is_watching() && !is_asking()) file_.look();
    // A dialog is about the deck that was open when it began.
    if (auto reading = is_asking() ? std::nullopt : file_.finish()) accept(std::move(*reading));
    if (auto outcome = export_ ? export_->outcome() : std::nullopt) {
        notices_->post(std::move(*outcome));
        export_.reset();
    }
}

std::optional<Time> FileCommands::next_change() const {
    constexpr Time progress_period = std::chrono::milliseconds(200);
    return earliest(recovery_.next_change(), is_working() || picker_.is_waiting()
                                                 ? std::optional(now_ + progress_period)
                                                 : std::nullopt);
}

void FileCommands::accept(DeckFile::Reading reading) {
    using enum DeckFile::Purpose;
    const bool read = reading.document.has_value();
    if (read) {
        reading.purpose == reload ? live_->revise(std::move(*reading.document))
                                  : live_->open(std::move(*reading.document));
        if (!file_.path().empty()) folder_ = file_.path().parent_path();
    }
    if (reading.purpose == reload && !read)
        reading.messages.emplace_back("The deck is shown as it was before.");
    if (reading.purpose == recover && read) {
        recovery_.adopt_abandoned();
        reading.messages.emplace_back("Recovered. It is not saved yet.");
    } else if (reading.purpose == recover) {
        reading.messages.push_back("The copy is still kept, as " +
                                   recovery_.abandoned()->deck_path().string());
    }
    if (!reading.messages.empty()) notices_->post({std::move(reading.messages), !read});
}

void FileCommands::close_deck() {
    live_->close();
    file_.attach({});
}

void FileCommands::save(const Then& then) {
    if (file_.path().empty()) return save_as("", then);
    std::string objection = objection_to_replacing(file_.path());
    objection.empty() ? write(file_.path(), DeckFile::TheirChanges::keep, then)
                      : save_as(std::move(objection), then);
}

void FileCommands::save_as(std::string warning, const Then& then) {
    FileQuery query = deck_query(
        "Save the deck", "Save", stem() + (file_.path().empty() ? ".toml" : "-2.toml"),
        [this, then](const fs::path& path) { write(path, DeckFile::TheirChanges::replace, then); });
    query.warning = std::move(warning);
    choose_file(std::move(query));
}

void FileCommands::write(const fs::path& path, DeckFile::TheirChanges theirs, const Then& then) {
    const playback::Document document = live_->document_to_save();
    try {
        if (!file_.save(document, path, theirs)) return ask_about_conflict(then);
    } catch (const std::exception& error) {
        return notices_->post({.lines = {"The deck has not been saved", error.what()},
                               .error = true,
                               .suggestion = Suggestion{"Save elsewhere…", {FileAction::save_as}}});
    }
    const bool had_left_slide = live_->state().has_left_its_slide();
    if (!live_->recording()) live_->keep_stage();
    if (!live_->state().deck()) live_->add_slide();
    const std::string saved = "Saved " + file_.path().string();
    had_left_slide ? notices_->post({.lines = {saved, fate_of_position(*live_)}})
                   : notices_->say(saved);
    then();
}

void FileCommands::ask_about_conflict(const Then& then) {
    *modal_ = modal::Question{
        "The file has been changed elsewhere",
        fmt::format(
            "Replacing {} would lose what was saved there. Under another name, both are kept.",
            name_of_deck(file_.path())),
        {{{"Save as…", [this, then] { save_as("", then); }},
          {"Replace",
           [this, then] { write(file_.path(), DeckFile::TheirChanges::replace, then); }}}}};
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
                    .suggestion = Suggestion{"Export…", {FileAction::start_export}}});
}

void FileCommands::follow_stage() {
    check_recording();
    if (quit_ || !is_unsaved()) return recovery_.forget();
    attempt([&] {
        recovery_.keep(live_->state(), now_, [&](const RecoveryCopy& copy) {
            const playback::Document document = live_->document_to_save();
            copy.write(document, file_.origin(document.deck));
        });
    });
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
    return is_unsaved() ? name + " (unsaved)" : name;
}

std::string FileCommands::status() const {
    if (live_->recorded()) return "Recording " + deck_name();
    if (live_->replayed()) return "Replaying " + deck_name();
    return export_ ? "Exporting" : deck_name();
}

}  // namespace nimstep::session
