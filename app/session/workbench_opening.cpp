// The part of the workbench that opens another position, or another rule.

#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "app/session/session.hpp"
#include "app/ui/glfw_window.hpp"
#include "app/ui/widgets/progress_card.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::session {

using namespace ui;

namespace {

/// Work that ends sooner than this shows no progress, which would only flash.
constexpr Time wait_before_progress = std::chrono::milliseconds(300);

Notice refusal(std::string message) { return {.lines = {std::move(message)}, .error = true}; }

}  // namespace

void Session::drop(const event::Drop& drop) {
    if (has_dialog()) return;
    if (drop.paths.size() != 1) {
        notice_ =
            refusal(fmt::format("{} files were dropped; drop one at a time", drop.paths.size()));
    } else if (lower_case(drop.paths.front().extension().string()) == ".toml") {
        desk_.open_deck(drop.paths.front());
    } else {
        load(change_position(state().study, drop.paths.front()));
    }
}

void Session::paste() {
    std::string text = clipboard_text();
    if (text.empty()) {
        notice_ = refusal("The clipboard holds no text; copy some numbers first");
        return;
    }
    field_.reset(state().study.piles());
    load(change_position(state().study, std::move(text)));
}

void Session::edit_rule() {
    if (!state().study.lesson().takes_rules()) return say("This lesson has no rule to change");
    help_ = false;
    cancel_opening();
    rule_editor_.emplace(state().study);
}

void Session::show_rule_editor(const Style& style, Actions& actions) {
    if (!rule_editor_) return;
    const Verdict verdict = rule_editor_->show(style, now_);
    if (verdict == Verdict::accepted) actions.emplace_back(rule_editor_->request());
    if (verdict != Verdict::undecided) rule_editor_.reset();
}

void Session::load(PositionRequest request) {
    help_ = false;
    notice_.reset();
    cancel_opening();
    loader_.start([wish = std::move(request)](const Progress& progress) {
        return session::load(wish, progress);
    });
    if (auto loaded = loader_.finish(patience)) accept(std::move(*loaded));
}

void Session::accept(Loaded loaded) {
    if (loaded.study) send(playback::command::Open{std::move(*loaded.study)});
    if (loaded.messages.empty()) return;
    notice_ = Notice{.lines = std::move(loaded.messages), .error = !loaded.study};
    if (loaded.needs_take) notice_->table = std::move(loaded.request);
    if (auto& other = loaded.alternative)
        notice_->suggestion = {std::move(other->label), std::move(other->request)};
}

void Session::show_opening(const Style& style, const Rect& stage) {
    if (!is_opening() || has_dialog() || now_ - idle_at_ < wait_before_progress) return;
    Work work{loader_.busy() ? "Reading the position" : "Reading the deck", "Esc cancels"};
    if (const double done = loader_.fraction(); loader_.busy() && done > 0)
        work = {"Working out the values", percentage(done) + "; Esc cancels", done};
    const Point corner{stage.x + style.px(14), stage.bottom() - style.px(10)};
    if (progress_card(style, "opening", corner, {0, 1}, work)) dismiss();
}

void Session::cancel_opening() {
    loader_.cancel();
    desk_.cancel_reading();
}

}  // namespace nimstep::session
