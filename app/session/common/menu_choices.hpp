#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/common/action.hpp"
#include "app/session/common/pile_selection.hpp"

// The menus that need to know only the stage.
namespace nimstep::session {

struct MenuItem {
    std::string label;
    std::string_view detail;
    std::optional<Action> action;  ///< With none, the row is greyed out.
    std::string_view keys;
    bool selected = false;
    bool ends_group = false;
};

using MenuItems = std::vector<MenuItem>;

/// The action of an item that may be greyed out.
inline std::optional<Action> only_if(bool possible, Action action) {
    return possible ? std::optional(std::move(action)) : std::nullopt;
}

/// A row that shows its action's shortcut, whether or not the action is `possible`.
MenuItem keyed(std::string label, const Action& action, bool possible = true);
MenuItem ticked(MenuItem item, bool on);
MenuItem last_of_group(MenuItem item);

MenuItems lesson_items(const deck::OpenLesson& opened);
MenuItems outcome_items();
MenuItems opponent_items(const playback::State& state);
MenuItems speed_items(int current);
MenuItems language_items(const playback::State& state);
MenuItems theme_items(const playback::State& state);
MenuItems slide_items(const playback::DeckPlace& place);

/// Changes to the piles or the nodes, and then Undo and Redo. An editor may have more for those
/// two.
MenuItems edit_items(const playback::Playback& stage, const PileSelection& selection,
                     bool more_to_undo = false, bool more_to_redo = false);

/// "1.5×".
std::string speed_label(int percent);

/// "2. Nim walkthrough".
std::string slide_label(const deck::Deck& deck, std::size_t slide);

}  // namespace nimstep::session
