#pragma once

#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

#include "app/session/common/input.hpp"
#include "app/session/common/position_loader.hpp"
#include "core/base/compiled_once.hpp"
#include "core/base/overloaded.hpp"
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
    arrange,
    video
};
inline constexpr Names<MenuName, 13> menu_names{
    "menu",
    {"lesson", "outcome", "edit", "opponent", "view", "present", "speed", "pile", "file", "slide",
     "add", "arrange", "video"}};

enum class FileAction {
    start_export,
    cancel_export,
    record,
    pause,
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
    open_rule,
    save_rule,
    choose_image,
    choose_clip,
    choose_music,
    choose_theme,
    choose_recording,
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

/// Of recording a voice for a step.
enum class TakeAction { start, stop, turn, listen, again, go_on, close };

/// Of cutting a recording.
enum class CutAction {
    play,
    back,
    on,
    slightly_back,
    slightly_on,
    previous_event,
    next_event,
    to_start,
    to_end,
    mark,
    start_here,
    end_here,
    cut,
    put_back,
    put_all_back,
    shorten_pauses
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
/// A script, which opens in its editor, or the arrows of a graph.
struct OpenRuleFile {
    std::filesystem::path path;
};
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

/// Any other file that a deck can name.
struct UseInDeck {
    enum class As { clip, music, theme, recording };

    As kind = As::clip;
    std::filesystem::path path;
};

/// On a recording's timeline. The playhead goes to the second, and with the two alike nothing is
/// selected.
struct SelectTime {
    Time from{};
    Time to{};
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
    bool transparent = false;
    bool draft = false;
    bool asks_for_theme = false;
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
    bool with_microphone = false;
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

using Action = CompiledOnce<std::variant<
    playback::Command, PositionRequest, FileAction, Switch, Adjust, Nudge, action::Randomise,
    action::OpenMenu, action::EditPile, action::NextPile, action::Paste, action::ChooseCase,
    action::OpenCase, action::CopyCode, action::EditPosition, action::EditRule, action::ToggleHelp,
    action::ToggleHome, action::SelectCard, action::WorkByKeys, action::ExplainNext,
    action::AskTheRoom, action::SetScale, action::OpenDeckFile, action::Dismiss,
    action::TakeSuggestion, action::Export, action::Practise, action::Record, action::UseFile,
    action::UseOwnChooser, action::Reply, action::PrintSheet, action::UseScreen,
    action::RestartClock, EditorAction, deck::Edit, action::TypeIn, action::TypeKey,
    action::PlaceCaret, action::Emphasise, action::UseImage, action::AddLesson, action::UseInDeck,
    TakeAction, CutAction, action::SelectTime, action::OpenRuleFile>>;
using Actions = std::vector<Action>;

}  // namespace nimstep::session

extern template struct nimstep::CompiledOnce<nimstep::session::Action::variant>;
