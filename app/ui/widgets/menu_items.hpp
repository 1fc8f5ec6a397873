#pragma once

#include "app/session/session.hpp"

namespace nimstep::ui {

struct MenuItem {
    std::string label;
    std::string_view detail;
    std::optional<session::Action> action;  ///< With none, the row is greyed out.
    std::string_view keys;
    bool selected = false;
    bool ends_group = false;
};

using MenuItems = std::vector<MenuItem>;

MenuItems menu_items(session::MenuName name, const session::Session& session);

/// "1.5×".
std::string speed_label(int percent);

/// "2. Nim walkthrough".
std::string slide_label(const deck::Deck& deck, std::size_t slide);

/// A tip, with the action's shortcut after it in brackets.
std::string with_shortcut(std::string_view tip, const session::Action& action);

}  // namespace nimstep::ui
