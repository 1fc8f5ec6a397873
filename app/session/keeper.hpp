#pragma once

#include <filesystem>
#include <optional>

#include "app/session/user_files.hpp"
#include "app/ui/widgets/menus.hpp"
#include "app/ui/widgets/notice.hpp"
#include "core/playback/state.hpp"

namespace nimstep::session {

/// Starts the window as the user last had it, and saves each choice as it is made. What an option,
/// a deck or a recording sets is not the user's choice, and is not saved.
class Keeper {
public:
    /// The state in the remembered theme, language and speed, but for what `options` set.
    playback::State restored(playback::State state, const deck::Settings& options);

    /// In the units of the controls.
    std::optional<Size> window_size() const { return first_.window; }
    void keep_window_size(Size size);

    /// Saves whatever has changed since the last call.
    void follow(const playback::State& state, const std::filesystem::path& deck_file);

    practice::Record record() { return memory_.record(); }
    const ui::MenuItems& recent_decks() const { return recent_decks_; }

    /// Any trouble with the files, told once.
    std::optional<ui::Notice> take_notice();

private:
    void follow_choices(const playback::State& state);
    void follow_practice(const playback::State& state);
    void list_recent_decks(const storage::Preferences& preferences);

    UserFiles memory_;
    storage::Preferences first_ = memory_.preferences();
    storage::Preferences seen_;
    std::optional<practice::Record> seen_record_;
    std::filesystem::path seen_deck_;
    ui::MenuItems recent_decks_;
};

}  // namespace nimstep::session
