#pragma once

// Everything that can be done to a State. Keys, the mouse, recordings and tests all speak these.
//
// A command with a `name` can be recorded, and its `fields` say what is kept of it: the reader, the
// writer and the allowed keys in core/storage/events.cpp all follow from those. One with a `key`
// has a button on the stage, which shows the key that the window binds to it.

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "core/base/compiled_once.hpp"
#include "core/deck/fields.hpp"
#include "core/games/opponent.hpp"
#include "core/practice/tutor.hpp"
#include "core/scene/marks/ink.hpp"

namespace nimstep::playback {

struct State;

namespace command {

// Moving through the steps, and how they are shown.

struct Forward {
    static constexpr std::string_view name = "forward";
    void fields(auto& field) { field.landing(); }
};

struct Back {
    static constexpr std::string_view name = "back";
    void fields(auto& field) { field.landing(); }
};

struct First {
    static constexpr std::string_view name = "first";
};

struct Last {
    static constexpr std::string_view name = "last";
};

/// An index past the end changes nothing.
struct GoTo {
    static constexpr std::string_view name = "go-to";
    std::size_t index = 0;
    void fields(auto& field) { field.step(index); }
};

/// Play or pause. Playing from the last step starts again at the first.
struct Autoplay {
    static constexpr std::string_view name = "autoplay";
    bool on = true;
    void fields(auto& field) { field("on", on); }
};

/// The motion into this step, again.
struct Replay {
    static constexpr std::string_view name = "replay";
};

/// Holds the motion into this step at one point.
struct Seek {
    static constexpr std::string_view name = "seek";
    static constexpr unsigned whole = 1000;
    unsigned thousandths = 0;
    void fields(auto& field) { field.at_most("thousandths", thousandths, whole); }
};

struct SetSpeed {
    static constexpr std::string_view name = "speed";
    int percent = 100;
    void fields(auto& field) { field.speed("percent", percent); }
};

struct SetView {
    static constexpr std::string_view name = "view";
    scene::View view;
    void fields(auto& field) { field(view); }
};

/// With this on, steps change without movement.
struct ReduceMotion {
    static constexpr std::string_view name = "reduce-motion";
    bool on = true;
    void fields(auto& field) { field("on", on); }
};

/// Where the mouse is on the canvas, if it is there.
struct PointAt {
    static constexpr std::string_view name = "point";
    std::optional<Point> point;
    void fields(auto& field) { field(point); }
};

/// Changes nothing: it is there so that a recording can show which key was pressed.
struct ShowKey {
    static constexpr std::string_view name = "key";
    std::string shortcut;
    void fields(auto& field) { field("text", shortcut); }
};

/// Starts a stroke at that point, or takes the last one on to it. Ink stays with its step.
struct Draw {
    static constexpr std::string_view name = "draw";
    scene::InkTool tool = scene::InkTool::pen;
    std::optional<Point> point;
    bool starts = false;
    void fields(auto& field) {
        field(scene::ink_tool_names, tool);
        field(point);
        field("starts", starts);
    }
};

struct Erase {
    static constexpr std::string_view name = "erase";
};

/// Dims all but a disc round the mouse.
struct Spotlight {
    static constexpr std::string_view name = "spotlight";
    bool on = true;
    void fields(auto& field) { field("on", on); }
};

// Edits change the position on the stage, and the lesson follows.

/// Another lesson or position, from its first step.
struct Open {
    static constexpr std::string_view name = "open";
    deck::OpenLesson lesson;
    void fields(auto& field) { field(lesson); }
};

struct Resize {
    static constexpr std::string_view name = "resize";
    std::size_t pile = 0;
    Count stones = 0;
    void fields(auto& field) {
        field("pile", pile);
        field("stones", stones);
    }
};

/// A pile of one stone, at the end.
struct AddPile {
    static constexpr std::string_view name = "add-pile";
};

struct RemovePile {
    static constexpr std::string_view name = "remove-pile";
    std::size_t pile = 0;
    void fields(auto& field) { field("pile", pile); }
};

/// A click on a square, a coin or a node. The game says what that changes.
struct Touch {
    static constexpr std::string_view name = "touch";
    Count column = 0;
    Count row = 0;
    void fields(auto& field) {
        field("column", column);
        field("row", row);
    }
};

/// An arrow is being pulled out of that node, and follows the mouse. With none, it is let go.
struct Pull {
    static constexpr std::string_view name = "pull";
    std::optional<Count> from;
    void fields(auto& field) { field("from", from); }
};

/// As `games::edit::Link`.
struct Link {
    static constexpr std::string_view name = "link";
    std::optional<Count> from;
    std::optional<Count> to;
    void fields(auto& field) {
        field("from", from);
        field("to", to);
    }
};

struct RemoveNode {
    static constexpr std::string_view name = "remove-node";
    Count node = 0;
    void fields(auto& field) { field("node", node); }
};

/// It steps back through any ink and work by hand, and then the edits and the positions opened.
struct Undo {
    static constexpr std::string_view name = "undo";
};

struct Redo {
    static constexpr std::string_view name = "redo";
};

// Answering questions, and playing matches.

struct SetMode {
    static constexpr std::string_view name = "mode";
    deck::Mode mode = deck::Mode::watch;
    void fields(auto& field) { field(deck::mode_names, mode); }
    bool operator==(const SetMode&) const = default;
};

/// The whole of what has been typed on the stage so far: an answer, or a move.
struct Type {
    static constexpr std::string_view name = "type";
    std::string draft;
    void fields(auto& field) { field("text", draft); }
};

/// Hands in what has been typed.
struct Submit {
    static constexpr std::string_view name = "submit";
    static constexpr std::string_view key = "Enter";
};

struct Answer {
    static constexpr std::string_view name = "answer";
    Count value = 0;
    void fields(auto& field) { field("value", value); }
};

/// Reveals the answer without giving one.
struct Skip {
    static constexpr std::string_view name = "skip";
    static constexpr std::string_view key = "S";
};

/// The quiz or the match again, from its start.
struct Retry {
    static constexpr std::string_view name = "retry";
    static constexpr std::string_view key = "N";
};

/// A move from the position on the stage. Any moves that came after that position are dropped.
struct Play {
    static constexpr std::string_view name = "play";
    games::Move move = games::Change{};
    void fields(auto& field) { field(move); }
};

struct SetOpponent {
    static constexpr std::string_view name = "opponent";
    games::Opponent opponent = games::Opponent::perfect;
    bool computer_first = false;
    void fields(auto& field) {
        field(games::opponent_names, opponent);
        field("first", computer_first);
    }
};

/// The next stage of help: the odd column, the pile, the move.
struct Hint {
    static constexpr std::string_view name = "hint";
    static constexpr std::string_view key = "H";
};

/// From just after a slip, goes back to before it, with the move that wins set out.
struct ShowWinningMove {
    static constexpr std::string_view name = "winning-move";
};

struct ShowColumns {
    static constexpr std::string_view name = "columns";
    static constexpr std::string_view key = "C";
    bool on = true;
    void fields(auto& field) { field("on", on); }
};

/// Until the next move, the match is shown as if it had gone no further than the stage. It follows
/// a cut in a recording, where moves were made that nobody is to see.
struct HideMovesAhead {};

/// The list of the questions that were missed.
struct Review {
    static constexpr std::string_view name = "review";
};

/// The question that follows that step, even if it has been answered.
struct AskAgain {
    static constexpr std::string_view name = "ask-again";
    std::size_t index = 0;
    void fields(auto& field) { field.step(index); }
};

/// From Watch, the question that follows that step. It keeps no score, and whatever takes it off
/// the stage goes back to Watch.
struct AskTheRoom {
    static constexpr std::string_view name = "ask";
    std::size_t index = 0;
    void fields(auto& field) { field.step(index); }
};

// Working by hand, on bundles or in cells. It lasts until the playhead moves.

/// Puts the keys' cursor on a slot, or with none takes it off the stage.
struct MoveCursor {
    static constexpr std::string_view name = "cursor";
    std::optional<trace::Slot> slot;
    void fields(auto& field) { field(slot); }
};

/// Picks up a bundle, or a row's loose stones. They follow the cursor, or else the mouse.
struct Lift {
    static constexpr std::string_view name = "lift";
    trace::Slot slot;
    void fields(auto& field) { field(slot); }
};

/// Puts that down on a slot, or with none beside them all.
struct Drop {
    static constexpr std::string_view name = "drop";
    std::optional<trace::Slot> slot;
    void fields(auto& field) { field(slot); }
};

/// A click on a slot.
struct Press {
    static constexpr std::string_view name = "press";
    trace::Slot slot;
    void fields(auto& field) { field(slot); }
};

/// Writes a digit. Among bundles, the stones follow.
struct Fill {
    static constexpr std::string_view name = "fill";
    trace::Slot slot;
    Count digit = 0;
    void fields(auto& field) {
        field(slot);
        field("digit", digit);
    }
};

// The way through the lessons. No deck offers these, so no recording holds them.

/// As Open, but in that mode and at that step.
struct StartLesson {
    deck::OpenLesson lesson;
    deck::Mode mode = deck::Mode::watch;
    std::size_t step = 0;
    bool columns = true;  ///< Whether a match shows them.
};

/// Shows what a word means, in front of whatever is going on. With none, it goes back to that.
struct Explain {
    std::string word;
};

// Decks. A recording stays in the one that it began in.

struct GoToSlide {
    static constexpr std::string_view name = "scene";
    std::size_t slide = 0;
    void fields(auto& field) { field.slide("scene", slide); }
};

/// From its first slide, in the user's own view and speed.
struct OpenDeck {
    std::shared_ptr<const deck::Deck> deck;
};

/// A new version of the open deck, at the same slide and step as nearly as it has them.
struct ReviseDeck {
    std::shared_ptr<const deck::Deck> deck;
};

/// A deck as an editor shows it: one slide at a time, with all its lesson's steps, and nothing
/// asked or played.
struct ShowInEditor {
    std::shared_ptr<const deck::Deck> deck;
    deck::Spot spot;
};

/// At the same step, or the next that the slide shows.
struct LeaveEditor {};

/// What is showing becomes the last slide of the open deck, or the first of a new one.
struct AddSlide {};

/// The position, the mode and any view that the user has chosen go into the deck: into the slide
/// if it can show them and lose nothing, and otherwise as a new last one.
struct KeepStage {};

/// Another state altogether, as where a video goes into a recording or comes out of one.
struct CutTo {
    std::shared_ptr<const State> state;
};

/// It leaves the whole of the lesson that is showing.
struct CloseDeck {};

// Practice depends on the learner's record, so a recording cannot hold it.

struct StartPractice {
    std::shared_ptr<const practice::Tutor> tutor;
};

struct NextExercise {};

/// The lesson on the exercise's own position. It counts as a miss if no answer has been given.
struct ShowMe {
    static constexpr std::string_view key = "X";
};

struct EndPractice {};

}  // namespace command

using Command = CompiledOnce<std::variant<
    command::Forward, command::Back, command::First, command::Last, command::GoTo,
    command::Autoplay, command::Replay, command::Seek, command::SetSpeed, command::SetView,
    command::ReduceMotion, command::PointAt, command::ShowKey, command::Open, command::Resize,
    command::AddPile, command::RemovePile, command::Undo, command::Redo, command::SetMode,
    command::Type, command::Submit, command::Answer, command::Skip, command::Retry, command::Play,
    command::SetOpponent, command::Hint, command::ShowWinningMove, command::ShowColumns,
    command::Review, command::AskAgain, command::MoveCursor, command::Lift, command::Drop,
    command::Press, command::Fill, command::StartLesson, command::Explain, command::GoToSlide,
    command::OpenDeck, command::ReviseDeck, command::AddSlide, command::KeepStage,
    command::CloseDeck, command::StartPractice, command::NextExercise, command::ShowMe,
    command::EndPractice, command::Draw, command::Erase, command::AskTheRoom, command::ShowInEditor,
    command::LeaveEditor, command::Spotlight, command::CutTo, command::HideMovesAhead,
    command::Touch, command::Pull, command::Link, command::RemoveNode>>;

template <typename... Kinds>
bool is(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

/// Whether it changes the position by hand.
inline bool is_edit(const Command& command) {
    using namespace command;
    return is<Resize, AddPile, RemovePile, Touch, Link, RemoveNode>(command);
}

}  // namespace nimstep::playback

extern template struct nimstep::CompiledOnce<nimstep::playback::Command::variant>;
