#pragma once

#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

#include "app/session/input.hpp"
#include "app/session/position_loader.hpp"
#include "core/deck/edits.hpp"
#include "core/games/random.hpp"
#include "core/playback/command.hpp"
#include "core/playback/document.hpp"
#include "core/practice/sheet.hpp"

namespace nimstep::session {

enum class MenuName {
    lesson,
    outcome,
    edit,
    opponent,
    view,
    present,
    speed,
    pile,
    file,
    slide,
    add,
    arrange
};
inline constexpr Names<MenuName, 12> menu_names{
    "menu",
    {"lesson", "outcome", "edit", "opponent", "view", "present", "speed", "pile", "file", "slide",
     "add", "arrange"}};

enum class FileAction {
    start_export,
    cancel_export,
    record,
    replay,
    new_deck,
    open,
    add_slide,
    save,
    save_as,
    recover,
    close,
    practise,
    make_sheet,
    choose_image,
    quit
};

/// Each is turned on, or off, by asking for it.
enum class Switch { full_screen, presenter_window, lock, blank, spotlight, pen, highlighter };

enum class EditorAction {
    toggle,
    previous_slide,
    next_slide,
    move_up,
    move_down,
    type_first_field
};

/// Each becomes the command that moves a setting on from where it is.
enum class Adjust {
    autoplay,
    columns,
    listing,
    narration,
    motion,
    next_language,
    next_theme,
    faster,
    slower
};

/// A small step through the motion into this step, by hand.
enum class Nudge { back, on };

enum class PileEdit { add_stone, remove_stone, remove_pile };

/// What a control or a key asks for, where that is not yet a Command.
namespace action {

struct Randomise {
    games::Outcome outcome = games::Outcome::any;
    bool operator==(const Randomise&) const = default;
};

struct OpenMenu {
    MenuName name = MenuName::lesson;
    bool operator==(const OpenMenu&) const = default;
};

/// Changes the selected pile.
struct EditPile {
    PileEdit edit = PileEdit::add_stone;
    bool operator==(const EditPile&) const = default;
};

/// Selects the next pile.
struct NextPile {};

struct OpenDeckFile {
    std::filesystem::path path;
};

struct Paste {};
struct ChooseCase {};
struct CopyCode {};
struct EditPosition {};
struct EditRule {};
struct ToggleHelp {};
struct ToggleHome {};

/// On the home screen.
struct SelectCard {
    std::size_t index = 0;
};

/// Puts the cursor on the stage, or takes it off.
struct WorkByKeys {};

/// Each term of the narration in turn.
struct ExplainNext {};

struct AskTheRoom {};

/// Shows the stage in full screen there.
struct UseScreen {
    std::string name;
};

struct RestartClock {};

/// On its example, after the slide on the stage.
struct AddLesson {
    const lessons::Lesson* lesson = nullptr;
};

// Typing a deck's words.

struct TypeIn {
    deck::Field field;
    bool operator==(const TypeIn&) const = default;
};

struct TypeKey {
    Keystroke stroke;
};

/// In characters.
struct PlaceCaret {
    enum class Selecting { nothing, from_anchor, word };

    std::size_t at = 0;
    Selecting selecting = Selecting::nothing;
};

struct Emphasise {
    trace::Role role = trace::Role::plain;
};

struct UseImage {
    std::filesystem::path path;
};

/// Of the controls. With none, the monitor's is followed.
struct SetScale {
    std::optional<float> scale;
};

/// Closes what is modal, or else the notice and whatever is being opened. With neither, it puts the
/// pen down, or else leaves full screen.
struct Dismiss {};

/// Presses one of the notice's buttons.
struct TakeSuggestion {
    std::size_t index = 0;
};

// The answers of the dialogs. Each closes the one that is open.

struct Export {
    playback::Document document;
    std::string extension;
};

struct Practise {
    practice::Syllabus syllabus;
};

struct PrintSheet {
    practice::Sheet sheet;
    std::vector<std::string> exercises;  ///< Its own, as a deck keeps them.
};

struct Record {
    bool show_pointer = false;
    bool show_keys = false;
};

struct OpenCase {
    std::size_t index = 0;
};

struct UseFile {
    std::filesystem::path path;
};

/// In place of the desktop's file dialog.
struct UseOwnChooser {};

/// One of the answers to a question.
struct Reply {
    std::size_t index = 0;
};

}  // namespace action

using Action =
    std::variant<playback::Command, PositionRequest, FileAction, Switch, Adjust, Nudge,
                 action::Randomise, action::OpenMenu, action::EditPile, action::NextPile,
                 action::Paste, action::ChooseCase, action::OpenCase, action::CopyCode,
                 action::EditPosition, action::EditRule, action::ToggleHelp, action::ToggleHome,
                 action::SelectCard, action::WorkByKeys, action::ExplainNext, action::AskTheRoom,
                 action::SetScale, action::OpenDeckFile, action::Dismiss, action::TakeSuggestion,
                 action::Export, action::Practise, action::Record, action::UseFile,
                 action::UseOwnChooser, action::Reply, action::PrintSheet, action::UseScreen,
                 action::RestartClock, EditorAction, deck::Edit, action::TypeIn, action::TypeKey,
                 action::PlaceCaret, action::Emphasise, action::UseImage, action::AddLesson>;
using Actions = std::vector<Action>;

template <typename... Kinds>
bool is_one_of(const auto& action_or_edit) {
    return (std::holds_alternative<Kinds>(action_or_edit) || ...);
}

}  // namespace nimstep::session
