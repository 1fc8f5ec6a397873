#include "app/session/files/deck_commands.hpp"

#include "app/session/files/named_files.hpp"

namespace nimstep::session {

namespace fs = std::filesystem;

namespace {

std::string name_of_deck(const fs::path& file) {
    return file.empty() ? "a new deck" : in_quotes(file.filename().string());
}

/// Once a deck has been saved from a position that was not its slide's.
std::string fate_of_position(const LivePlayback& live) {
    if (live.recording())
        return "A recording keeps what it was made with, so later changes to the piles or the "
               "graph are not in this file. Close it to save those.";
    const playback::State& state = live.state();
    return fmt::format("Slide {} has the piles on the stage.{}", state.slide_index() + 1,
                       state.deck()->current().scripts.empty()
                           ? ""
                           : " Check that your narration still fits them.");
}

}  // namespace

FileQuery deck_query(std::string title, std::string verb, std::string name,
                     const playback::Document& document, decltype(FileQuery::use) use) {
    return {.request = {.title = std::move(title),
                        .verb = std::move(verb),
                        .name = std::move(name),
                        .extension = ".toml"},
            .objection = [text = storage::deck_text(document)](
                             const fs::path& path) { return objection_to_replacing(path, text); },
            .use = std::move(use)};
}

DeckCommands::DeckCommands(LivePlayback& live, Notices& notices, Modal& modal, FilePicker& picker,
                           const fs::path& file, Recovery recovery)
    : live_(&live),
      notices_(&notices),
      modal_(&modal),
      picker_(&picker),
      file_(file),
      recovery_(std::move(recovery)) {
    if (!file.empty()) picker.start_in(file_.path().parent_path());
    offer_recovery();
}

void DeckCommands::follow_stage(Time now) {
    if (!is_unsaved()) return recovery_.forget();
    recovery_.keep(live_->state(), now, [&](const RecoveryCopy& copy) {
        const playback::Document document = live_->document_to_save();
        copy.write(document, file_.origin(document.deck));
    });
}

bool DeckCommands::is_unsaved() const {
    const playback::State& state = live_->state();
    return state.deck() &&
           (file_.is_unsaved() || (state.has_left_its_slide() && !live_->recording()));
}

void DeckCommands::unless_unsaved(const Then& then) {
    if (!is_unsaved()) return then();
    *modal_ = modal::Question{
        "Save the deck first?",
        fmt::format("There are changes to {} that would be lost.", name_of_deck(file_.path())),
        {{{"Save", [this, then] { save(then); }}, {"Discard", then}}}};
}

void DeckCommands::offer_recovery() {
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

void DeckCommands::accept(DeckFile::Reading reading) {
    using enum DeckFile::Purpose;
    const bool read = reading.document.has_value();
    if (read) {
        reading.purpose == reload ? live_->revise(std::move(*reading.document))
                                  : live_->open(std::move(*reading.document));
        if (!file_.path().empty()) picker_->start_in(file_.path().parent_path());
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
    if (!reading.messages.empty()) notices_->post({first_few(std::move(reading.messages)), !read});
}

void DeckCommands::close() {
    live_->close();
    file_.attach({});
}

void DeckCommands::save(const Then& then) {
    if (file_.path().empty()) return save_as(then);
    std::string objection =
        objection_to_replacing(file_.path(), storage::deck_text(live_->document_to_save()));
    objection.empty() ? write(file_.path(), DeckFile::TheirChanges::keep, then)
                      : save_as(then, std::move(objection));
}

void DeckCommands::save_as(const Then& then, std::string warning) {
    FileQuery query = deck_query(
        "Save the deck", "Save", stem() + (file_.path().empty() ? ".toml" : "-2.toml"),
        live_->document_to_save(),
        [this, then](const fs::path& path) { write(path, DeckFile::TheirChanges::replace, then); });
    query.warning = std::move(warning);
    picker_->ask(std::move(query));
}

void DeckCommands::write(const fs::path& path, DeckFile::TheirChanges theirs, const Then& then) {
    const playback::Document document = live_->document_to_save();
    try {
        if (!file_.save(document, path, theirs)) return ask_about_conflict(then);
    } catch (const std::exception& error) {
        return notices_->post({.lines = {"The deck has not been saved", error.what()},
                               .error = true,
                               .suggestions = {{"Save elsewhere…", {FileAction::save_as}}}});
    }
    const bool had_left_slide = live_->state().has_left_its_slide();
    if (!live_->recording()) live_->keep_stage();
    if (!live_->state().deck()) live_->add_slide();
    const std::string saved = "Saved " + file_.path().string();
    had_left_slide ? notices_->post({.lines = {saved, fate_of_position(*live_)}})
                   : notices_->say(saved);
    then();
}

void DeckCommands::ask_about_conflict(const Then& then) {
    *modal_ = modal::Question{
        "The file has been changed elsewhere",
        fmt::format(
            "Replacing {} would lose what was saved there. Under another name, both are kept.",
            name_of_deck(file_.path())),
        {{{"Save as…", [this, then] { save_as(then); }},
          {"Replace",
           [this, then] { write(file_.path(), DeckFile::TheirChanges::replace, then); }}}}};
}

std::string DeckCommands::stem() const {
    if (!file_.path().empty()) return file_.path().stem().string();
    const playback::DeckPlace* const place = live_->state().deck();
    return place && place->deck->slides.size() > 1 ? "class"
                                                   : std::string(live_->state().lesson().name);
}

std::string DeckCommands::name() const {
    if (!live_->state().deck()) return "";
    const std::string name = file_.path().empty() ? "New deck" : file_.path().filename().string();
    return is_unsaved() ? name + " (unsaved)" : name;
}

}  // namespace nimstep::session
