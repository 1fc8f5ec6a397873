#include "app/session/files/export_commands.hpp"

#include "app/export/sheet_files.hpp"
#include "app/session/files/deck_file_kinds.hpp"
#include "app/session/files/named_files.hpp"
#include "core/deck/faults.hpp"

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

}  // namespace

void ExportCommands::ask_what_to_export() {
    playback::State shown = live_->state();
    playback::apply(shown, playback::command::LeaveEditor{});
    *modal_ = modal::Export{shown, live_->document()};
}

void ExportCommands::ask_for_sheet() {
    const playback::DeckPlace* const place = live_->state().deck();
    *modal_ = place ? modal::Sheet{place->deck->title, place->deck->exercises} : modal::Sheet{};
}

void ExportCommands::perform(action::PrintSheet wish) {
    const auto write = [this, sheet = std::move(wish.sheet)](const fs::path& path) {
        const fs::path key = exporting::write_sheet(sheet, path, as_confirmed(path)).value();
        notices_->post({.lines = {"The sheet is " + path.string(),
                                  "Its answers are in " + key.filename().string()}});
    };
    picker_->ask({.request = {.title = "Save the sheet",
                              .verb = "Save",
                              .name = "sheet.pdf",
                              .extension = ".pdf"},
                  .use = write});
}

void ExportCommands::perform(const action::Export& wish) {
    *modal_ = {};
    try {
        check_slides(wish.document.deck, live_->fonts());
    } catch (const BadInput& error) {
        return notices_->refuse(error.what());
    }
    if (!wish.asks_for_theme) return ask_where_to_export(wish);
    picker_->ask({.request = deck_file_kind(FileAction::choose_theme)->request,
                  .use = [this, wish](const fs::path& path) {
                      action::Export themed = wish;
                      themed.document.impose({.theme = read_theme_file({}, path.string())});
                      ask_where_to_export(themed);
                  }});
}

void ExportCommands::ask_where_to_export(const action::Export& wish) {
    // One deck is often exported in two shapes, and the second should not replace the first.
    const scene::CanvasShape shape = wish.document.deck.shape();
    const std::string ending =
        shape == scene::CanvasShape::wide ? "" : fmt::format("-{}", scene::layout_names[shape]);
    picker_->ask({.request = {.title = "Export to",
                              .verb = "Export",
                              .name = deck_->stem() + ending + wish.extension,
                              .extension = wish.extension},
                  .use = [this, wish](const fs::path& path) { start(wish, path); }});
}

void ExportCommands::start(action::Export wish, const fs::path& path) {
    task_.emplace(exporting::ExportJob{.document = std::move(wish.document),
                                       .output = path,
                                       .existing = as_confirmed(path),
                                       .transparent = wish.transparent,
                                       .draft = wish.draft,
                                       .speech = speech_,
                                       .read_recording = read_recording},
                  now_);
}

std::optional<Work> ExportCommands::work() const {
    return task_ ? std::optional(task_->work(now_)) : std::nullopt;
}

void ExportCommands::advance(Time now) {
    now_ = now;
    if (auto outcome = task_ ? task_->outcome() : std::nullopt) {
        notices_->post(std::move(*outcome));
        task_.reset();
    }
}

}  // namespace nimstep::session
