#include "app/session/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/session/choices.hpp"
#include "app/ui/bars/deck_bar.hpp"
#include "app/ui/bars/top_bar.hpp"
#include "app/ui/bars/transport.hpp"
#include "app/ui/dialogs/help.hpp"
#include "app/ui/glfw_window.hpp"
#include "app/ui/widgets/progress_card.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/base/overloaded.hpp"

namespace nimstep::session {

using namespace playback;
using namespace trace;
using namespace ui;

namespace {

using namespace std::chrono_literals;

constexpr Time progress_period = 200ms;
constexpr Time rest_before_tip = 600ms;

bool needs_position(const Action& action) {
    if (const auto* const menu = std::get_if<action::OpenMenu>(&action)) {
        return menu->name == MenuName::outcome || menu->name == MenuName::edit ||
               menu->name == MenuName::opponent;
    }
    return std::holds_alternative<action::Randomise>(action) ||
           std::holds_alternative<action::EditPile>(action) ||
           std::holds_alternative<action::NextPile>(action) ||
           std::holds_alternative<action::EditRule>(action) ||
           std::holds_alternative<action::EditPosition>(action);
}

}  // namespace

Session::Session(State state, text::Fonts& fonts, Keeper& keeper,
                 const std::filesystem::path& deck_file)
    : player_(std::move(state), fonts),
      desk_(player_, keeper, deck_file),
      study_(player_.state().study) {
    field_.reset(study_.piles());
}

void Session::advance(Time now) {
    now_ = now;
    if (!is_opening()) idle_at_ = now;
    player_.advance(now);
    desk_.advance(now);
    catch_up();
    if (notice_ && notice_->until && *notice_->until <= now) notice_.reset();
    if (auto loaded = loader_.finish(Time::zero())) accept(std::move(*loaded));
    if (const auto command = player_.due()) send(*command);
}

std::optional<Time> Session::next_change() const {
    std::optional<Time> next = player_.next_change();
    const auto no_later_than = [&](Time time) { next = std::min(next.value_or(time), time); };
    if (loader_.busy() || (rule_editor_ && rule_editor_->is_working()))
        no_later_than(now_ + patience);
    if (desk_.is_working()) no_later_than(now_ + progress_period);
    if (pointing_put_off_) no_later_than(next_pointing_);
    if (notice_ && notice_->until) no_later_than(*notice_->until);
    if (tip_due_ && *tip_due_ > now_) no_later_than(*tip_due_);
    return next;
}

void Session::perform(Action action) {
    if (!offers_position(state()) && needs_position(action))
        return say("This has its own positions. For yours, choose another lesson");
    std::visit(Overloaded{
                   [&](const Command& command) { send(command); },
                   [&](Switch which) { flip(which); },
                   [&](action::AskTheRoom) { ask_the_room(); },
                   [&](action::SetScale wish) { presenter_.scale = wish.scale; },
                   [&](PositionRequest& request) { load(std::move(request)); },
                   [&](FileAction wish) {
                       help_ = false;
                       rule_editor_.reset();
                       desk_.perform(wish);
                       catch_up();
                   },
                   [&](action::Randomise wish) {
                       load(change_position(state().study, Deal{wish.outcome, random_()}));
                   },
                   [&](action::OpenMenu menu) {
                       help_ = false;
                       menus_.open(menu.name);
                   },
                   [&](action::EditPile change) { edit(change.edit); },
                   [&](action::NextPile) { next_pile(); },
                   [&](const action::OpenDeck& open) { desk_.open_deck(open.path); },
                   [&](action::Paste) { paste(); },
                   [&](action::CopyCode) { copy_code(); },
                   [&](action::EditPosition) { field_.focus(); },
                   [&](action::EditRule) { edit_rule(); },
                   [&](action::ToggleHelp) { help_ = !help_; },
                   [&](action::Dismiss) { dismiss(); },
               },
               action);
}

Rect Session::show_controls(const Style& style, const Rect& window) {
    if (has_dialog()) presenter_.blank = false;
    // A menu needs one more frame to close.
    if (presenter_.blank && !menus_.is_open()) return window;
    Actions actions;
    Rect between = window;
    Point notice_corner{style.px(14), style.px(14)};
    if (wants_bars()) notice_corner = show_bars(style, between, actions);
    if (help_) {
        show_help(style, between, actions);
    } else if (notice_ && !has_dialog()) {
        show_notice(style, notice_corner, *notice_, actions);
    }
    show_opening(style, between);
    desk_.show(style, between, actions);
    show_rule_editor(style, actions);
    catch_up();
    for (Action& action : actions) perform(std::move(action));
    return presenter_.full_screen ? window : between;
}

/// Cuts them from the window, and returns the place for a notice, which is under the field.
Point Session::show_bars(const Style& style, Rect& window, Actions& actions) {
    const auto edits = [&] { return edit_items(state(), hand_.pile(player_.playback())); };
    menus_.pop_up(style, MenuName::pile, edits, actions);
    const Rect top = window.cut_top(style.px(top_bar_height));
    const auto files = [&] { return desk_.menu(); };
    const Rect field = show_top_bar(
        style, top, {state(), field_, menus_, edits, files, player_.recorded()}, actions);
    show_transport(style, window.cut_bottom(style.px(transport_height)), state(), presenter_,
                   menus_, actions);
    show_deck_bar(style, window, player_, desk_.deck_name(), presenter_.full_screen, menus_,
                  actions);
    menus_.forget_absent();
    return {field.x, top.bottom() - style.px(3)};
}

std::string Session::status() const {
    if (presenter_.blank) return "Blank; B or a click brings the stage back";
    if (rule_editor_) return rule_editor_->status();
    if (loader_.busy()) return "Working, " + percentage(loader_.fraction());
    return desk_.is_reading() ? "Reading a deck" : desk_.status();
}

/// The one way to the playback, for keys, controls, clicks on the stage and its own wishes alike.
void Session::send(const Command& command) {
    player_.apply(command);
    if (std::holds_alternative<command::ShowKey>(command)) return catch_up();
    hand_.follow(command);
    const auto* const pointing = std::get_if<command::PointAt>(&command);
    tip_due_.reset();
    if (pointing && pointing->point) tip_due_ = now_ + rest_before_tip;
    if (const auto* const reduce = std::get_if<command::ReduceMotion>(&command))
        say(reduce->on ? "Steps now change without motion" : "Steps now move again");
    catch_up();
}

/// Brings the field and the notice up to date with the stage and the desk.
void Session::catch_up() {
    if (&state().study.trace() != &study_.trace()) {
        study_ = state().study;
        loader_.cancel();
        field_.reset(study_.piles());
        notice_.reset();
    }
    if (auto notice = desk_.take_notice()) notice_ = std::move(notice);
    follow_the_question();
}

void Session::edit(PileEdit edit) {
    player_.stop_replay();
    hand_.grip(player_.playback());
    if (const auto command = edit_command(state(), hand_.pile(player_.playback()), edit))
        send(*command);
}

void Session::next_pile() {
    hand_.next(player_.playback());
    if (const auto pile = hand_.pile(player_.playback())) {
        say(fmt::format("Up, Down and Delete now change pile {}", *pile));
    }
}

void Session::say(std::string message) {
    notice_ = Notice{.lines = {std::move(message)}, .until = now_ + glance};
}

void Session::copy_code() {
    const Step step = state().step();
    const auto* const code = step.panel<CodePanel>();
    if (!code) return say("This step shows no code");
    const Language language = state().view.language;
    set_clipboard_text(code->listings->in(language).source());
    say(fmt::format("Copied the {} code", title_of(language)));
}

void Session::dismiss() {
    if (std::exchange(help_, false)) return;
    if (!notice_ && !is_opening() && !player_.replayed()) presenter_.full_screen = false;
    player_.stop_replay();
    notice_.reset();
    field_.reset(state().study.piles());
    if (!is_opening()) return;
    cancel_opening();
    say("Cancelled; the stage is as it was");
}

}  // namespace nimstep::session
