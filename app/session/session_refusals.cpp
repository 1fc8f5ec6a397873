// What cannot be done just now: to a locked example, or where there are no numbers to change.

#include "app/session/session.hpp"

namespace nimstep::session {
using namespace playback;
using namespace std::chrono_literals;
namespace {

bool changes_example(const Action& action, const State& state) {
    using namespace action;
    if (const auto* const command = std::get_if<Command>(&action)) {
        const bool has_own_undo = state.playing() || state.hand.current() || !state.ink().empty();
        return is_edit(*command) || is<command::Open, command::Pull>(*command) ||
               (is<command::Undo, command::Redo>(*command) && !has_own_undo &&
                (state.history.can_undo() || state.history.can_redo()));
    }
    if (const auto* const request = std::get_if<PositionRequest>(&action)) return !request->start;
    if (const auto* const menu = std::get_if<OpenMenu>(&action))
        return menu->name == MenuName::outcome || menu->name == MenuName::edit ||
               menu->name == MenuName::pile;
    return needs_position(action) || is_one_of<Paste>(action);
}

}  // namespace

/// If so, it has said why.
bool Session::is_refused(const Action& action) {
    if (presenter_.is_locked() && changes_example(action, state())) {
        refuse_as_locked();
    } else if (edits_card(state()) &&
               (needs_position(action) || is_one_of<action::Paste>(action))) {
        say("A card has no numbers; add a lesson, or choose one");
    } else if (const std::string_view why = obstacle_in_lesson(action, state()); !why.empty()) {
        say(std::string(why));
    } else {
        return false;
    }
    return true;
}

void Session::refuse_as_locked() {
    notices_.post({.lines = {fmt::format("The example is locked in full screen; {} unlocks it",
                                         shortcut_for(Switch::lock))},
                   .until = now_ + 4s});
}

}  // namespace nimstep::session
