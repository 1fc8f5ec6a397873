#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/session/action.hpp"
#include "app/ui/widgets/style.hpp"
#include "core/deck/pace.hpp"

namespace nimstep::ui {

/// Long enough to read a few words.
inline constexpr Time glance = std::chrono::milliseconds(2500);

/// A button for what the user may want next.
struct Suggestion {
    std::string label;
    session::Action action;
};

/// What the window has to say about the last thing asked of it.
struct Notice {
    std::vector<std::string> lines;
    bool error = false;
    std::optional<Time> until;  ///< With none, it stays until dismissed or replaced.
    std::optional<session::PositionRequest>
        table;           ///< To be tried again once the user says how to read it.
    std::string column;  ///< What has been typed as the table's column.
    std::optional<Suggestion> suggestion;
};

/// A card with its top left corner at `corner`.
void show_notice(const Style& style, Point corner, Notice& notice, session::Actions& actions);

}  // namespace nimstep::ui
