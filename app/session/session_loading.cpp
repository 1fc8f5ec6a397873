// Opening a position that was typed, pasted, dropped or chosen.

#include "app/session/common/file_kind.hpp"
#include "app/session/files/named_files.hpp"
#include "app/session/session.hpp"

namespace nimstep::session {
using namespace playback;
using namespace std::chrono_literals;
namespace {

/// Work that ends sooner than this shows no progress, which would only flash.
constexpr Time wait_before_progress = 300ms;

}  // namespace

std::optional<Work> Session::opening_work() const {
    if (!is_opening() || now_ - idle_at_ < wait_before_progress) return std::nullopt;
    const std::string way_out = fmt::format("{} cancels", shortcut_for(action::Dismiss{}));
    if (const double done = loader_.fraction(); loader_.busy() && done > 0)
        return Work{"Working out the values", percentage(done) + "; " + way_out, done};
    return Work{loader_.busy() ? "Reading the position" : "Reading the deck", way_out};
}

void Session::load(PositionRequest request) {
    modal_ = {};
    notices_.drop_seen();
    cancel_opening();
    loader_.start([wish = std::move(request)](const Progress& progress) {
        return session::load(wish, open_plain_file, progress);
    });
    if (auto loaded = loader_.finish(patience)) accept(std::move(*loaded));
}

void Session::accept(Loaded loaded) {
    send_if_any(command_for(loaded));
    if (loaded.cases) {
        cases_ = {loaded.cases};
        offer_cases();
    }
    if (!loaded.messages.empty()) notices_.post(notice_of(std::move(loaded)));
}

void Session::offer_cases() {
    if (!cases_.all) return say("Paste or drop a judge's file of cases first");
    modal_ = cases_;
}

void Session::open_case(std::size_t index) {
    cases_.chosen = index;
    PositionRequest request =
        change_position(state().open_lesson(), Piles(cases_.all->position(index)));
    request.note = fmt::format("Case {} of {}. {} chooses another.", index + 1, cases_.all->size(),
                               shortcut_for(action::ChooseCase{}));
    load(std::move(request));
}

void Session::cancel_opening() {
    loader_.cancel();
    files_.cancel_reading();
}

void Session::drop(const std::vector<std::filesystem::path>& paths) {
    if (is_dialog(modal_)) return;
    notices_.advance(now_);
    if (paths.size() != 1) {
        notices_.refuse(fmt::format("{} files were dropped; drop one at a time", paths.size()));
        return;
    }
    const std::filesystem::path& path = paths.front();
    const FileKind kind = kind_of(path, state().lesson());
    if (kind == FileKind::deck) return perform(action::OpenDeckFile{path});
    if (kind == FileKind::script || kind == FileKind::graph)
        return perform(action::OpenRuleFile{path});
    if (editor_.is_open() && kind == FileKind::sound)
        return perform(action::UseInDeck{action::UseInDeck::As::clip, path});
    if (editor_.is_open() && (kind == FileKind::image || state().deck()->current().card()))
        return perform(action::UseImage{path});
    if (kind == FileKind::position) return perform(change_position(state().open_lesson(), path));
    say(fmt::format("{}; {} edits the deck",
                    kind == FileKind::image ? "An image goes on a card" : "A sound goes on a step",
                    shortcut_for(EditorAction::toggle)));
}

void Session::paste() {
    std::string text = clipboard_.read();
    if (text.empty())
        return notices_.refuse("The clipboard holds no text; copy some numbers first");
    requests_.emplace_back(ResetField{});
    load(change_position(state().open_lesson(), std::move(text)));
}

}  // namespace nimstep::session
