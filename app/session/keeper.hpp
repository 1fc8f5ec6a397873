#pragma once

#include <filesystem>
#include <optional>

#include "app/session/user_files.hpp"
#include "app/ui/widgets/menus.hpp"
#include "app/ui/widgets/notice.hpp"
#include "core/playback/state.hpp"

namespace nimstep {

/// Starts the window as the user last had it, and saves each choice as it is made. What an option,
/// a deck or a recording sets is not the user's choice, and is not saved.
class Keeper {
public:
    /// The state in the remembered theme, language and speed, but for what `options` set.
    State restored(State state, const Settings& options);

    /// In the units of the controls.
    std::optional<Size> window_size() const { return first_.window; }
    void keep_window_size(Size size);

    /// Saves whatever has changed since the last call.
    void follow(const State& state, const std::filesystem::path& deck_file);

    Record record() { return memory_.record(); }
    const MenuItems& recent_decks() const { return recent_decks_; }

    /// Any trouble with the files, told once.
    std::optional<Notice> take_notice();

private:
    void follow_choices(const State& state);
    void follow_practice(const State& state);
    void list_recent_decks(const Preferences& preferences);

    UserFiles memory_;
    Preferences first_ = memory_.preferences();
    Preferences seen_;
    std::optional<Record> seen_record_;
    std::filesystem::path seen_deck_;
    MenuItems recent_decks_;
};

}  // namespace nimstep
