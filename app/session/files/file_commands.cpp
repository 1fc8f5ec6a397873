#include "app/session/files/file_commands.hpp"

#include <random>

#include "app/export/sheet_files.hpp"
#include "app/session/files/named_files.hpp"
#include "app/session/files/rule_files.hpp"
#include "core/deck/faults.hpp"
#include "core/deck/new_slides.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

namespace {

/// The chooser has asked about any file that is there now, but not about a later one.
platform::Existing as_confirmed(const fs::path& path) {
    return fs::exists(path) ? platform::Existing::replace : platform::Existing::keep;
}

/// Throws BadInput at the first fault, as a deck that is read for an export would.
void check_slides(const deck::Deck& deck, const text::Fonts& fonts) {
    for (std::size_t slide = 0; slide < deck.slides.size(); ++slide) {
        for (const deck::Fault& fault : faults_of(deck, slide, fonts)) {
            throw BadInput(
                "Nothing was exported. On {}, {}",
                deck.slides.size() == 1 ? "this slide" : fmt::format("slide {}", slide + 1),
                fault.message);
        }
    }
}

/// A kind of file that a deck can name.
struct DeckFileKind {
    FileAction action;
    std::optional<action::UseInDeck::As> as;  ///< None for an image.
    platform::FileRequest request;
};

/// Null if that action asks for none.
const DeckFileKind* deck_file_kind(FileAction action) {
    using enum action::UseInDeck::As;
    const auto opening = [](const char* title, const char* extension,
                            std::vector<std::string> others = {}) {
        return platform::FileRequest{.title = title,
                                     .verb = "Open",
                                     .extension = extension,
                                     .saving = false,
                                     .other_extensions = std::move(others)};
    };
    static const std::vector<std::string> sounds{".mp3", ".flac", ".ogg", ".opus", ".m4a"};
    static const std::vector<DeckFileKind> kinds{
        {FileAction::choose_image,
         {},
         opening("Choose an image: a PNG or a JPEG", ".png", {".jpg", ".jpeg"})},
        {FileAction::choose_clip, clip, opening("Choose this step's voice", ".wav", sounds)},
        {FileAction::choose_music, music, opening("Choose the music", ".wav", sounds)},
        {FileAction::choose_theme, theme, opening("Choose a theme's file", ".toml")},
        {FileAction::choose_recording, recording, opening("Choose a recording", ".toml")}};
    const auto found = std::ranges::find(kinds, action, &DeckFileKind::action);
    return found == kinds.end() ? nullptr : &*found;
}

std::string_view obstacle_to_adding(const LivePlayback& live) {
    const auto& open = live.state().deck();
    if (!open) return "";
    if (live.state().is_editing()) return "While editing, use Add a slide";
    if (live.recording()) return "A recording takes no more slides";
    const bool is_full = open->deck->slides.size() >= deck::most_slides;
    return is_full ? "This deck has all the slides that one can hold" : "";
}

/// What that lacks, of all that could be open.
std::string_view obstacle_on_stage(FileAction action, const LivePlayback& live) {
    using enum FileAction;
    if (action == close && !live.state().deck()) return "No deck is open";
    if (action == save_rule && !own_rule(live.state().open_lesson()))
        return "This lesson has no rule or graph of your own";
    if (action == replay && !live.recording()) return "No recording is open";
    if (deck_file_kind(action) && !live.state().is_editing()) return "Edit a deck first";
    return action == add_slide ? obstacle_to_adding(live) : "";
}

}  // namespace

FileCommands::FileCommands(LivePlayback& live, VideoPreview& preview, UserFiles& user_files,
                           Notices& notices, Modal& modal, Setting setting)
    : live_(&live),
      preview_(&preview),
      devices_(setting.devices),
      speech_(std::move(setting.speech)),
      user_files_(&user_files),
      notices_(&notices),
      modal_(&modal),
      picker_(modal, std::move(setting.desktop)),
      deck_(live, notices, modal, picker_, setting.deck_file,
            Recovery(user_files.recovery_folder())) {}

std::string_view FileCommands::obstacle(FileAction action) const {
    using enum FileAction;
    if (action == cancel_export) return export_ ? "" : "Nothing is being exported";
    if (action == quit) return "";
    if (action == pause) return live_->recorded() ? "" : "Nothing is being recorded";
    if (live_->recorded()) return action == record ? "" : "Stop the recording first";
    const bool keeps_stage = action == record || action == add_slide ||
                             action == FileAction::save || action == FileAction::save_as;
    if (keeps_stage && live_->state().practice()) return "Finish practising first";
    if (action == FileAction::start_export) return export_ ? "An export is already under way" : "";
    if (deck_.file().busy() && action != open) return "A deck is still being read";
    if (action == recover && !deck_.recovery().abandoned())
        return "No unsaved work was left behind";
    return obstacle_on_stage(action, *live_);
}

void FileCommands::perform(FileAction action) {
    *modal_ = {};
    if (const std::string_view why = obstacle(action); !why.empty())
        return notices_->say(std::string(why));
    notices_->attempt([&] { carry_out(action); });
}

void FileCommands::carry_out(FileAction action) {
    switch (action) {
        case FileAction::start_export: return ask_what_to_export();
        case FileAction::new_deck: return deck_.unless_unsaved([this] { start_deck(); });
        case FileAction::choose_image:
        case FileAction::choose_clip:
        case FileAction::choose_music:
        case FileAction::choose_theme:
        case FileAction::choose_recording: return ask_for_deck_file(action);
        case FileAction::pause: return live_->pause_recording(!live_->recorder()->is_paused());
        case FileAction::open_rule: return ask_for_rule_file();
        case FileAction::save_rule:
            return picker_.ask(
                rule_file_query(own_rule(live_->state().open_lesson()).value(), *notices_));
        case FileAction::make_sheet: return ask_for_sheet();
        case FileAction::cancel_export: return export_.value().cancel();
        case FileAction::record:
            if (live_->recorded()) return stop_recording();
            *modal_ = modal::Record{};
            return;
        case FileAction::replay:
            return preview_->is_running() ? preview_->stop() : preview_->play_recording({});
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
                fmt::format("Added as slide {}", live_->state().slide_index() + 1));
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

void FileCommands::ask_what_to_export() {
    playback::State shown = live_->state();
    playback::apply(shown, playback::command::LeaveEditor{});
    *modal_ = modal::Export{shown, live_->document()};
}

void FileCommands::ask_for_sheet() {
    const playback::DeckPlace* const place = live_->state().deck();
    *modal_ = place ? modal::Sheet{place->deck->title, place->deck->exercises} : modal::Sheet{};
}

void FileCommands::ask_for_rule_file() {
    picker_.ask({.request = {.title = "Open a rule in Lua, or a graph's arrows",
                             .verb = "Open",
                             .extension = ".lua",
                             .saving = false,
                             .other_extensions = {".txt", ".csv"}},
                 .use = [this](const fs::path& path) { choice_ = action::OpenRuleFile{path}; }});
}

void FileCommands::start_deck() {
    live_->open({{.slides = {deck::title_card()}}});
    live_->show_in_editor(live_->state().deck()->deck, {});
    deck_.file().attach({});
}

void FileCommands::ask_for_deck_file(FileAction action) {
    const DeckFileKind& kind = *deck_file_kind(action);
    picker_.ask({.request = kind.request, .use = [this, as = kind.as](const fs::path& path) {
                     choice_ = as ? Action(action::UseInDeck{*as, path}) : action::UseImage{path};
                 }});
}

void FileCommands::with_a_file(std::string reason, const DeckCommands::Then& then) {
    notices_->attempt(
        [&] { deck_path().empty() ? deck_.save_as(then, std::move(reason)) : then(); });
}

void FileCommands::perform(action::PrintSheet wish) {
    const auto write = [this, sheet = std::move(wish.sheet)](const fs::path& path) {
        const fs::path key = exporting::write_sheet(sheet, path, as_confirmed(path)).value();
        notices_->post({.lines = {"The sheet is " + path.string(),
                                  "Its answers are in " + key.filename().string()}});
    };
    picker_.ask({.request = {.title = "Save the sheet",
                             .verb = "Save",
                             .name = "sheet.pdf",
                             .extension = ".pdf"},
                 .use = write});
}

void FileCommands::perform(const action::Export& wish) {
    *modal_ = {};
    try {
        check_slides(wish.document.deck, live_->fonts());
    } catch (const BadInput& error) {
        return notices_->refuse(error.what());
    }
    if (!wish.asks_for_theme) return ask_where_to_export(wish);
    picker_.ask({.request = deck_file_kind(FileAction::choose_theme)->request,
                 .use = [this, wish](const fs::path& path) {
                     action::Export themed = wish;
                     themed.document.impose({.theme = read_theme_file({}, path.string())});
                     ask_where_to_export(themed);
                 }});
}

void FileCommands::ask_where_to_export(const action::Export& wish) {
    // One deck is often exported in two shapes, and the second should not replace the first.
    const scene::CanvasShape shape = wish.document.deck.shape();
    const std::string ending =
        shape == scene::CanvasShape::wide ? "" : fmt::format("-{}", scene::layout_names[shape]);
    picker_.ask({.request = {.title = "Export to",
                             .verb = "Export",
                             .name = deck_.stem() + ending + wish.extension,
                             .extension = wish.extension},
                 .use = [this, wish](const fs::path& path) { start_export(wish, path); }});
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
    picker_.ask(deck_query("Record to", "Start", "recording.toml", live_->document(),
                           [this, wish](const fs::path& path) { start_recording(wish, path); }));
}

void FileCommands::perform(const action::UseFile& use) {
    notices_->attempt([&] { picker_.take(use.path); });
}

void FileCommands::advance(Time now, bool is_held) {
    now_ = now;
    notices_->attempt([&] { picker_.advance(); });
    is_held |= is_asking();
    if (is_watching() && !is_held) deck_.file().look();
    // A dialog is about the deck that was open when it began.
    if (auto reading = is_held ? std::nullopt : deck_.file().finish())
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

void FileCommands::start_export(action::Export wish, const fs::path& path) {
    export_.emplace(exporting::ExportJob{.document = std::move(wish.document),
                                         .output = path,
                                         .existing = as_confirmed(path),
                                         .transparent = wish.transparent,
                                         .draft = wish.draft,
                                         .speech = speech_,
                                         .read_recording = read_recording},
                    now_);
}

std::optional<Work> FileCommands::export_work() const {
    return export_ ? std::optional(export_->work(now_)) : std::nullopt;
}

void FileCommands::start_recording(action::Record wish, const fs::path& path) {
    live_->leave_editor();
    playback::Document start = playback::start_of_recording(live_->state());
    start.recording.value().show_pointer = wish.show_pointer;
    start.recording.value().show_keys = wish.show_keys;
    std::unique_ptr<Take> voice;
    if (wish.with_microphone)
        voice = std::make_unique<Take>(*devices_,
                                       unused_name(fs::path(path).replace_extension(".wav")), now_);
    live_->record(std::move(start), path, std::move(voice));
    deck_.file().attach(path);
}

void FileCommands::stop_recording() {
    const bool had_microphone = live_->recorder()->voice() != nullptr;
    live_->stop_recording();
    deck_.file().attach(deck_.file().path());
    if (live_->has_failed()) return;
    Notice told{.lines = {"Recorded to " + deck_.file().path().string()},
                .suggestions = {{"Export…", {FileAction::start_export}},
                                {"Cut it…", {EditorAction::toggle}}}};
    if (had_microphone && live_->document().deck.audio.empty())
        told.lines.emplace_back(
            "The microphone gave only silence, so it has no voice. Is that muted?");
    notices_->post(std::move(told));
    if (!had_microphone) return;
    // Its voice's level is known only now.
    deck_.file().mark_unsaved();
    deck_.file().save(live_->document(), deck_.file().path(), DeckFile::TheirChanges::keep);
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
    if (live_->recorded())
        return (live_->recorder()->is_paused() ? "Paused recording " : "Recording ") + deck_name();
    if (live_->replayed()) return (live_->recording() ? "Replaying " : "Playing ") + deck_name();
    if (export_) return "Exporting";
    return (live_->state().is_editing() ? "Editing " : "") + deck_name();
}

}  // namespace nimstep::session
