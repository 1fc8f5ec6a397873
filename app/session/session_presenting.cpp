// Showing the stage to a room: the screens, the switches, and questions.

#include "app/session/session.hpp"

namespace nimstep::session {
using namespace playback;

void Session::flip(Switch which) {
    close_help();
    if (which == Switch::lock && !presenter_.full_screen)
        return say("The example is locked only in full screen");
    if (which == Switch::spotlight) {
        send(command::Spotlight{!state().spotlight});
        if (state().spotlight && !state().mouse)
            say("Point at the stage, and the spotlight follows");
        return;
    }
    if (which != Switch::blank) editor_.close();
    cutter_.close();
    if (which == Switch::blank) preview_.stop();
    presenter_.flip(which);
    if (which == Switch::full_screen || which == Switch::presenter_window) notices_.drop_seen();
    if (which == Switch::presenter_window) presenter_.clock_start = now_;
    if (which == Switch::presenter_window && presenter_.has_own_window &&
        presenter_.screens.size() == 1)
        say("There is only one screen, so the two windows share it");
    if (which == Switch::lock)
        say(presenter_.is_locked() ? "The example is locked" : "The example can now be changed");
    if (presenter_.blank && state().autoplay) send(command::Autoplay{false});
}

void Session::use_screen(std::string name) {
    if (std::ranges::count(presenter_.screens, name, &Screen::name) == 0)
        return notices_.refuse(fmt::format("The screen {} has been unplugged", in_quotes(name)));
    editor_.close();
    presenter_.chosen_screen = name;
    presenter_.fill_screen(std::move(name));
}

void Session::follow_screens(std::vector<Screen> screens) {
    if (auto news = presenter_.follow(std::move(screens))) notices_.refuse(std::move(*news));
}

void Session::ask_the_room() {
    if (state().is_asking_the_room() || state().open_poll()) return;
    editor_.close();
    if (state().playing())
        return say(fmt::format("A match has no questions; {} gives a hint",
                               shortcut_for(command::Hint{})));
    if (state().mode() != deck::Mode::watch) {
        return say(fmt::format("Questions are put to the room from Watch ({})",
                               shortcut_for(command::SetMode{deck::Mode::watch})));
    }
    const std::optional<std::size_t> step = next_question(state());
    if (!step)
        return say(fmt::format("There is no question ahead in this {}",
                               state().deck() ? "slide" : "lesson"));
    send(command::AskTheRoom{*step});
}

}  // namespace nimstep::session
