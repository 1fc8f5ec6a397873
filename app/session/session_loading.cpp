// Opening a position that was typed, pasted, dropped or chosen.

#include "app/session/files/named_files.hpp"
#include "app/session/session.hpp"
#include "core/base/unicode.hpp"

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
    if (const auto command = command_for(loaded)) send(*command);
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
    const std::string extension = lower_case(paths.front().extension().string());
    if (extension == ".toml") return perform(action::OpenDeckFile{paths.front()});
    if (extension == ".lua" ||
        (extension == ".txt" && state().lesson().takes == lessons::Takes::nodes))
        return perform(action::OpenRuleFile{paths.front()});
    const bool is_sound =
        extension == ".wav" || extension == ".mp3" || extension == ".flac" || extension == ".ogg";
    if (editor_.is_open() && is_sound)
        return perform(action::UseInDeck{action::UseInDeck::As::clip, paths.front()});
    const bool is_image = extension == ".png" || extension == ".jpg" || extension == ".jpeg";
    if (editor_.is_open() && (is_image || state().deck()->current().card()))
        return perform(action::UseImage{paths.front()});
    if (is_image)
        return say(fmt::format("An image goes on a card; {} edits the deck",
                               shortcut_for(EditorAction::toggle)));
    perform(change_position(state().open_lesson(), paths.front()));
}

void Session::paste() {
    std::string text = clipboard_.read();
    if (text.empty())
        return notices_.refuse("The clipboard holds no text; copy some numbers first");
    requests_.emplace_back(ResetField{});
    load(change_position(state().open_lesson(), std::move(text)));
}

}  // namespace nimstep::session
