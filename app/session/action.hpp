#pragma once

#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

#include "app/session/position_loader.hpp"
#include "core/games/random.hpp"
#include "core/playback/command.hpp"

namespace nimstep::session {

enum class MenuName { lesson, outcome, edit, opponent, view, present, speed, pile, file, scene };

enum class FileAction {
    start_export,
    cancel_export,
    record,
    replay,
    open,
    add_slide,
    save,
    save_as,
    close,
    practise,
    quit
};

/// Each is turned on, or off, by asking for it.
enum class Switch { full_screen, blank, spotlight };

enum class PileEdit { add_stone, remove_stone, remove_pile };

/// What a control or a key asks for, where that is not yet a Command.
namespace action {

struct Randomise {
    games::Outcome outcome = games::Outcome::any;
};

struct OpenMenu {
    MenuName name = MenuName::lesson;
};

/// Changes the pile in hand.
struct EditPile {
    PileEdit edit = PileEdit::add_stone;
};

/// Takes the next pile in hand.
struct NextPile {};

struct OpenDeck {
    std::filesystem::path path;
};

struct Paste {};
struct CopyCode {};
struct EditPosition {};
struct EditRule {};
struct ToggleHelp {};
struct AskTheRoom {};

/// Of the controls. With none, the monitor's is followed.
struct SetScale {
    std::optional<float> scale;
};

/// Closes the help, or else the notice and whatever is being opened, or else full screen.
struct Dismiss {};

}  // namespace action

using Action =
    std::variant<playback::Command, PositionRequest, FileAction, Switch, action::Randomise,
                 action::OpenMenu, action::EditPile, action::NextPile, action::Paste,
                 action::CopyCode, action::EditPosition, action::EditRule, action::ToggleHelp,
                 action::AskTheRoom, action::SetScale, action::OpenDeck, action::Dismiss>;
using Actions = std::vector<Action>;

}  // namespace nimstep::session
