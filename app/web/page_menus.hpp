#pragma once

#include <string_view>

#include "app/session/common/menu_choices.hpp"
#include "app/web/browser_session.hpp"

// All that the page's own buttons and lists can do. The page names an item by its menu and its
// place there, so it knows no command.
namespace nimstep::web {

enum class Menu {
    lesson,
    mode,
    bar,
    transport,
    chapter,
    slide,
    stage,
    notice,
    outcome,
    edit,
    opponent,
    language,
    theme,
    speed,
    motion
};
inline constexpr Names<Menu, 15> menu_names{
    "menu",
    {"lesson", "mode", "bar", "transport", "chapter", "slide", "stage", "notice", "outcome", "edit",
     "opponent", "language", "theme", "speed", "motion"}};

/// Empty if it has no meaning just now.
session::MenuItems items_of(Menu menu, const BrowserSession& session);

}  // namespace nimstep::web
