#include "app/session/files/file_commands.hpp"

#include <random>

#include "app/session/files/deck_file_kinds.hpp"
#include "app/session/files/rule_files.hpp"
#include "core/deck/new_slides.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

namespace {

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
      user_files_(&user_files),
      notices_(&notices),
      modal_(&modal),
      picker_(modal, std::move(setting.desktop)),
      deck_(live, notices, modal, picker_, setting.deck_file,
            Recovery(user_files.recovery_folder())),
      exports_(live, notices, modal, picker_, deck_, std::move(setting.speech)),
      recordings_(live, notices, deck_.file(), setting.devices) {}

std::string_view FileCommands::obstacle(FileAction action) const {
    using enum FileAction;
    if (action == cancel_export) return exports_.is_busy() ? "" : "Nothing is being exported";
    if (action == quit) return "";
    if (action == pause) return live_->recorded() ? "" : "Nothing is being recorded";
    if (live_->recorded()) return action == record ? "" : "Stop the recording first";
    const bool keeps_stage = action == record || action == add_slide ||
                             action == FileAction::save || action == FileAction::save_as;
    if (keeps_stage && live_->state().practice()) return "Finish practising first";
    if (action == FileAction::start_export)
        return exports_.is_busy() ? "An export is already under way" : "";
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
        case FileAction::start_export: return exports_.ask_what_to_export();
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
        case FileAction::make_sheet: return exports_.ask_for_sheet();
        case FileAction::cancel_export: return exports_.cancel();
        case FileAction::record:
            if (live_->recorded()) return recordings_.stop();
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
            if (live_->recorded()) recordings_.stop();
            recordings_.report_failure();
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
    picker_.ask(
        deck_query("Record to", "Start", "recording.toml", live_->document(),
                   [this, wish](const fs::path& path) { recordings_.start(wish, path, now_); }));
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
    exports_.advance(now);
}

std::optional<Time> FileCommands::next_change() const {
    constexpr Time progress_period = std::chrono::milliseconds(200);
    return earliest(deck_.recovery().next_change(), is_working() || picker_.is_waiting()
                                                        ? std::optional(now_ + progress_period)
                                                        : std::nullopt);
}

void FileCommands::follow_stage() {
    recordings_.report_failure();
    if (quit_) return deck_.give_up_changes();
    notices_->attempt([&] { deck_.follow_stage(now_); });
}

std::string FileCommands::status() const {
    if (live_->recorded())
        return (live_->recorder()->is_paused() ? "Paused recording " : "Recording ") + deck_name();
    if (live_->replayed()) return (live_->recording() ? "Replaying " : "Playing ") + deck_name();
    if (exports_.is_busy()) return "Exporting";
    return (live_->state().is_editing() ? "Editing " : "") + deck_name();
}

}  // namespace nimstep::session
