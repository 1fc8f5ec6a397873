#include "app/session/file_commands.hpp"

#include <fmt/format.h>

#include <memory>
#include <random>
#include <utility>

#include "app/session/deck_edits.hpp"

namespace nimstep::session {

using namespace ui;

namespace fs = std::filesystem;

FileCommands::FileCommands(LivePlayback& player, Keeper& keeper, const fs::path& deck_file)
    : player_(&player),
      keeper_(&keeper),
      document_(deck_file),
      folder_(deck_file.empty() ? "." : document_.path().parent_path()) {}

/// Why that cannot be done now; empty if it can.
std::string_view FileCommands::obstacle(FileAction action) const {
    using enum FileAction;
    const deck::Deck* const deck = player_->state().deck.get();
    if (action == cancel_export) return exporter_ ? "" : "Nothing is being exported";
    if (action == quit) return "";
    if (player_->recorded()) return action == record ? "" : "Stop the recording first";
    const bool keeps_stage =
        action == record || action == add_slide || action == save || action == save_as;
    if (keeps_stage && player_->state().practice) return "Finish practising first";
    if (action == start_export) return exporter_ ? "An export is already under way" : "";
    if (document_.busy() && action != open) return "A deck is still being read";
    if (action == close && !deck) return "No deck is open";
    const bool is_recording = deck && deck->recording;
    if (action == replay && !is_recording) return "No recording is open";
    return action == add_slide && is_recording ? "A recording takes no more scenes" : "";
}

MenuItems FileCommands::menu() const {
    const auto item = [&](const char* label, FileAction action, std::string_view keys = "",
                          bool ends_group = false) {
        const auto possible =
            obstacle(action).empty() ? std::optional<Action>(action) : std::nullopt;
        return MenuItem{.label = label, .action = possible, .keys = keys, .ends_group = ends_group};
    };
    MenuItems items{
        exporter_ ? item("Cancel the export", FileAction::cancel_export)
                  : item("Export…", FileAction::start_export, "Ctrl+E"),
        item("Record…", FileAction::record, "Ctrl+R"),
        item(player_->replayed() ? "Stop the replay" : "Replay the recording", FileAction::replay,
             "", true),
        item("Open a deck…", FileAction::open, "Ctrl+O"),
        item("Add this lesson as a scene", FileAction::add_slide),
        item("Save the deck", FileAction::save, "Ctrl+S"),
        item("Save the deck as…", FileAction::save_as),
        item("Close the deck", FileAction::close, "", !keeper_->recent_decks().empty())};
    items.insert(items.end(), keeper_->recent_decks().begin(), keeper_->recent_decks().end());
    return items;
}

void FileCommands::perform(FileAction action) {
    if (const std::string_view why = obstacle(action); !why.empty()) return say(std::string(why));
    attempt([&] { carry_out(action); });
}

void FileCommands::carry_out(FileAction action) {
    switch (action) {
        case FileAction::start_export: return ask_to_export();
        case FileAction::cancel_export: return exporter_.value().cancel();
        case FileAction::record: return player_->recorded() ? stop_recording() : ask_to_record();
        case FileAction::replay:
            return player_->replayed() ? player_->stop_replay() : player_->replay();
        case FileAction::open:
            return choose_file(
                {.title = "Open a deck", .verb = "Open", .extension = ".toml", .saving = false},
                [this](const fs::path& path) { open_deck(path); });
        case FileAction::add_slide:
            player_->restart(with_scene_added(player_->state()));
            document_.mark_unsaved();
            return say(fmt::format("Added as scene {}", player_->state().scene + 1));
        case FileAction::save: return save();
        case FileAction::save_as: return save_as("");
        case FileAction::close: return unless_unsaved([this] { close_deck(); });
        case FileAction::practise: return unless_unsaved([this] { ask_to_practise(); });
        case FileAction::quit:
            if (player_->recorded()) player_->stop_recording();
            return unless_unsaved([this] { quit_ = true; });
    }
}

void FileCommands::attempt(const Task& task) {
    try {
        task();
    } catch (const std::exception& error) {
        notice_ = Notice{.lines = {error.what()}, .error = true};
    }
}

void FileCommands::advance(Time now) {
    now_ = now;
    if (should_reload()) document_.reload();
    // A dialog is about the deck that was open when it began.
    if (auto reading = question_ ? std::nullopt : document_.finish()) accept(std::move(*reading));
    if (auto outcome = exporter_ ? exporter_->outcome() : std::nullopt) {
        notice_ = std::move(outcome);
        exporter_.reset();
    }
}

void FileCommands::show(const Style& style, const Rect& stage, Actions& actions) {
    if (!question_) {
        if (exporter_) exporter_->show(style, stage, now_, actions);
        return;
    }
    const Verdict verdict = question_->show(style);
    if (verdict == Verdict::undecided) return;
    const Task then = std::move(question_->then);
    question_.reset();
    if (verdict == Verdict::accepted) attempt(then);
}

std::optional<Notice> FileCommands::take_notice() {
    keeper_->follow(player_->state(), document_.path());
    if (const auto failure = player_->take_failure()) {
        document_.attach(document_.path());
        document_.mark_unsaved();
        return Notice{.lines = {"The recording has stopped", *failure,
                                "What was recorded is still open, to save elsewhere or export."},
                      .error = true};
    }
    return notice_ ? std::exchange(notice_, std::nullopt) : keeper_->take_notice();
}

std::string FileCommands::deck_name() const {
    if (!player_->state().deck) return "";
    const std::string name =
        document_.path().empty() ? "New deck" : document_.path().filename().string();
    return document_.is_unsaved() ? name + " (unsaved)" : name;
}

std::string FileCommands::status() const {
    if (question_) return question_->title;
    if (player_->recorded()) return "Recording " + deck_name();
    if (player_->replayed()) return "Replaying " + deck_name();
    return exporter_ ? "Exporting" : deck_name();
}

void FileCommands::choose_file(FileQuery query, FileTask then) {
    query.folder = folder_;
    const auto chooser = std::make_shared<FileChooser>(query);
    question_ = {query.title, [chooser](const Style& style) { return chooser->show(style); },
                 [this, chooser, use = std::move(then)] {
                     folder_ = chooser->chosen().parent_path();
                     use(chooser->chosen());
                 }};
}

void FileCommands::unless_unsaved(Task task) {
    if (!document_.is_unsaved()) return task();
    static constexpr DialogFrame frame{"Discard the changes?", "Discard", 0,
                                       "The deck has not been saved. Cancel, and Ctrl+S saves it.",
                                       true};
    question_ = {std::string(frame.title),
                 [](const Style& style) { return dialog(style, frame, [](Rect) {}); },
                 std::move(task)};
}

std::string FileCommands::stem() const {
    if (!document_.path().empty()) return document_.path().stem().string();
    return std::string(player_->state().study.lesson().name);
}

void FileCommands::ask_to_export() {
    const auto start = [this](const fs::path& path) {
        // The chooser has asked about any file that is there now, but not about a later one.
        const platform::Existing existing =
            fs::exists(path) ? platform::Existing::replace : platform::Existing::keep;
        exporter_.emplace(exporting::ExportJob{export_form_.deck(), path, existing}, now_);
    };
    export_form_.begin(player_->state());
    question_ = {"Export", [this](const Style& style) { return export_form_.show(style); },
                 [this, start] {
                     const std::string extension(export_form_.extension());
                     choose_file({.title = "Export to",
                                  .verb = "Export",
                                  .name = stem() + extension,
                                  .extension = extension},
                                 start);
                 }};
}

void FileCommands::ask_to_practise() {
    question_ = {
        "Practice", [this](const Style& style) { return practice_form_.show(style); },
        [this] {
            if (player_->state().deck) close_deck();
            player_->apply(playback::command::StartPractice{std::make_shared<const practice::Tutor>(
                practice_form_.syllabus(), std::random_device{}(), keeper_->record())});
        }};
}

void FileCommands::say(std::string message) {
    notice_ = Notice{.lines = {std::move(message)}, .until = now_ + glance};
}

}  // namespace nimstep::session
