// The part of the desk that opens, saves and records decks.

#include <utility>

#include "app/session/deck_edits.hpp"
#include "app/session/file_commands.hpp"
#include "core/playback/snapshot.hpp"

namespace nimstep::session {

using namespace ui;

namespace {

namespace fs = std::filesystem;

FileQuery deck_query(std::string title, std::string verb, std::string name) {
    return {.title = std::move(title),
            .verb = std::move(verb),
            .name = std::move(name),
            .extension = ".toml",
            .objection = objection_to_replacing};
}

}  // namespace

void FileCommands::open_deck(const fs::path& path) {
    if (const auto why = obstacle(FileAction::open); !why.empty()) return say(std::string(why));
    unless_unsaved([this, path] { document_.open(path); });
}

void FileCommands::accept(DeckFile::Reading reading) {
    const bool read = reading.deck.has_value();
    if (read) {
        const playback::State& state = player_->state();
        player_->restart(reading.again ? with_revision(state, std::move(*reading.deck))
                                       : with_deck(state, std::move(*reading.deck)));
        folder_ = reading.path.parent_path();
    } else if (reading.again) {
        reading.messages.emplace_back("The deck is shown as it was before.");
    }
    if (!reading.messages.empty()) notice_ = Notice{std::move(reading.messages), !read};
}

void FileCommands::close_deck() {
    player_->restart(without_deck(player_->state()));
    document_.attach({});
}

void FileCommands::save() {
    if (document_.path().empty()) return save_as("");
    std::string objection = objection_to_replacing(document_.path());
    objection.empty() ? write(document_.path()) : save_as(std::move(objection));
}

void FileCommands::save_as(std::string warning) {
    const char* const ending = document_.path().empty() ? ".toml" : "-2.toml";
    FileQuery query = deck_query("Save the deck", "Save", stem() + ending);
    query.warning = std::move(warning);
    choose_file(std::move(query), [this](const fs::path& path) { write(path); });
}

void FileCommands::write(const fs::path& path) {
    document_.save(playback::deck_of(player_->state()), path);
    if (!player_->state().deck) player_->restart(with_scene_added(player_->state()));
    say("Saved " + document_.path().string());
}

void FileCommands::ask_to_record() {
    const auto show = [this, form = Form()](const Style& style) mutable {
        return form.show(style,
                         {.title = "Record",
                          .accept = "Choose a file…",
                          .remark = "What you do on the stage is kept as a deck, which exports "
                                    "at any size. No sound is recorded."},
                         {{"Pointer", {"Hidden", "Shown"}, &pointer_choice_},
                          {"Keys pressed", {"Hidden", "Shown"}, &keys_choice_}});
    };
    question_ = {"Record", show, [this] {
                     choose_file(deck_query("Record to", "Start", "recording.toml"),
                                 [this](const fs::path& path) { start_recording(path); });
                 }};
}

void FileCommands::start_recording(const fs::path& path) {
    deck::Deck deck = playback::start_of_recording(player_->state());
    deck.recording.value().show_pointer = pointer_choice_ == 1;
    deck.recording.value().show_keys = keys_choice_ == 1;
    player_->record(std::move(deck), path);
    document_.attach(path);
}

void FileCommands::stop_recording() {
    player_->stop_recording();
    document_.attach(document_.path());
    notice_ = Notice{.lines = {"Recorded to " + document_.path().string()},
                     .suggestion = Suggestion{"Export…", FileAction::start_export}};
}

}  // namespace nimstep::session
