#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/common/menu_choices.hpp"
#include "app/session/session.hpp"
#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

using session::MenuItem, session::MenuItems;

MenuItems menu_items(session::MenuName name, const session::Session& session);

/// A tip, with the action's shortcut after it in brackets.
std::string with_shortcut(std::string_view tip, const session::Action& action);

struct MenuButton {
    session::MenuName name;
    Rect rect;
    std::string_view label;
    std::string_view tip;  ///< The menu's shortcut is added to it.
};

/// The menus, of which one at a time is open. In it, Up and Down move, Enter chooses, a digit
/// chooses that row, and Escape closes.
class Menus {
public:
    /// It appears when it is next laid out.
    void open(session::MenuName name) { wanted_ = name; }

    /// Ends a frame. A menu that was not laid out has no button just now: it does not open later,
    /// and if it was open, it gives the keys back.
    void forget_absent();

    bool is_wanted() const { return wanted_.has_value(); }
    bool is_open() const { return open_.has_value(); }

    void drop_down(const Style& style, const MenuButton& button, const session::Session& session,
                   session::Actions& actions);

    /// A menu with no button, which opens at the mouse.
    void pop_up(const Style& style, session::MenuName name, const session::Session& session,
                session::Actions& actions);

private:
    void show_rows(const Style& style, const MenuItems& items, session::Actions& actions);
    std::optional<std::size_t> use_keys(std::size_t rows);

    std::optional<session::MenuName> wanted_;
    std::optional<session::MenuName> open_;
    bool laid_out_ = false;  ///< The open one has been, in this frame.
    std::size_t row_ = 0;    ///< The one that Enter would choose.
};

}  // namespace nimstep::ui
