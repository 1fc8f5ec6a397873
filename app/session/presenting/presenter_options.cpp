#include "app/session/presenting/presenter_options.hpp"

#include <algorithm>

#include "app/session/common/key_map.hpp"

namespace nimstep::session {
namespace {

std::string screen_of_window(const std::vector<Screen>& screens) {
    const auto found = std::ranges::find(screens, true, &Screen::has_window);
    return found == screens.end() ? "" : found->name;
}

}  // namespace

bool PresenterOptions::is_on(Switch which) const {
    switch (which) {
        case Switch::full_screen: return full_screen;
        case Switch::presenter_window: return has_own_window;
        case Switch::lock: return is_locked();
        case Switch::blank: return blank;
        case Switch::spotlight: return false;  // It is recorded, and so is the playback's.
        case Switch::pen: return tool == scene::InkTool::pen;
        case Switch::highlighter: break;
    }
    return tool == scene::InkTool::highlighter;
}

std::string PresenterOptions::own_screen() const {
    const auto is_free = [&](const Screen& screen) { return screen.name != stage_screen; };
    const auto found = std::ranges::find_if(screens, is_free);
    return full_screen && has_own_window && found != screens.end() ? found->name : "";
}

std::string PresenterOptions::rooms_screen() const {
    return std::ranges::count(screens, chosen_screen, &Screen::name) > 0 ? chosen_screen
                                                                         : screens.back().name;
}

void PresenterOptions::fill_screen(std::string name) {
    if (!std::exchange(full_screen, true)) unlocked = false;
    stage_screen = std::move(name);
}

void PresenterOptions::stop_presenting() {
    full_screen = has_own_window = false;
    tool.reset();
}

void PresenterOptions::flip(Switch which) {
    const bool was_on = is_on(which);
    switch (which) {
        case Switch::full_screen:
            if (!was_on)
                return fill_screen(has_own_window && screens.size() > 1
                                       ? rooms_screen()
                                       : screen_of_window(screens));
            // It would hide the stage, with the screen that it fills.
            if (!own_screen().empty()) has_own_window = false;
            full_screen = false;
            return;
        case Switch::presenter_window:
            has_own_window = !was_on;
            if (has_own_window && screens.size() > 1) fill_screen(rooms_screen());
            return;
        case Switch::lock: unlocked = was_on; return;
        case Switch::blank: blank = !was_on; return;
        case Switch::spotlight: return;
        case Switch::pen:
        case Switch::highlighter:
            tool = which == Switch::pen ? scene::InkTool::pen : scene::InkTool::highlighter;
            if (was_on) tool.reset();
    }
}

std::optional<std::string> PresenterOptions::follow(std::vector<Screen> now) {
    const std::string own = own_screen();
    screens = std::move(now);
    const auto has_gone = [&](const std::string& name) {
        return !name.empty() && std::ranges::count(screens, name, &Screen::name) == 0;
    };
    if (full_screen && has_gone(stage_screen)) {
        full_screen = has_own_window = false;
        return fmt::format(
            "The screen {} has been unplugged, so the stage is back in its window, at the same "
            "step. {} or {} presents again.",
            in_quotes(stage_screen), shortcut_for(Switch::full_screen),
            shortcut_for(Switch::presenter_window));
    }
    if (!has_gone(own) || !own_screen().empty()) return std::nullopt;
    // Otherwise the notes would come up in front of the room.
    has_own_window = false;
    return fmt::format(
        "The screen {} has been unplugged, so the presenter's window has closed. {} opens it "
        "again.",
        in_quotes(own), shortcut_for(Switch::presenter_window));
}

}  // namespace nimstep::session
