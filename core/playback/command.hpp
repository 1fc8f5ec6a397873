#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "core/base/geometry.hpp"
#include "core/deck/open_lesson.hpp"
#include "core/games/opponent.hpp"
#include "core/practice/tutor.hpp"
#include "core/scene/view.hpp"

namespace nimstep::deck {
struct Deck;
}

namespace nimstep::playback {

enum class Mode { watch, predict, play };

inline constexpr Names<Mode, 3> mode_names{"mode", {"watch", "predict", "play"}};

/// Everything that can be done to a Playback. Keys, the mouse and tests all speak these.
namespace command {

struct Forward {};
struct Back {};
struct First {};
struct Last {};

/// An index past the end changes nothing.
struct GoTo {
    std::size_t index = 0;
};

/// Play or pause. Playing from the last step starts again at the first.
struct Autoplay {
    bool on = true;
};

struct SetSpeed {
    int percent = 100;
};

struct SetView {
    scene::View view;
};

/// Another lesson or position, from its first step.
struct Open {
    deck::OpenLesson study;
};

/// Where the mouse is on the canvas, if it is there.
struct PointAt {
    std::optional<Point> point;
};

struct SetMode {
    Mode mode = Mode::watch;
};

// Edits change the position on the stage, and the lesson follows.

struct Resize {
    std::size_t pile = 0;
    Count stones = 0;
};

/// A pile of one stone, at the end.
struct AddPile {};

struct RemovePile {
    std::size_t pile = 0;
};

/// These step through the edits and the positions opened.
struct Undo {};
struct Redo {};

/// The whole of what has been typed on the stage so far: an answer, or a move.
struct Type {
    std::string draft;
};

/// Hands in what has been typed.
struct Submit {};

struct Answer {
    Count value = 0;
};

/// Reveals the answer without giving one.
struct Skip {};

/// The quiz or the match again, from its start.
struct Retry {};

/// A move from the position on the stage. Any moves that came after that position are dropped.
struct Play {
    games::Move move;
};

struct SetOpponent {
    games::Opponent opponent = games::Opponent::perfect;
    bool computer_first = false;
};

/// The next stage of help: the odd column, the pile, the move.
struct Hint {};

struct ShowColumns {
    bool on = true;
};

/// A deck, from its first scene. Null closes the deck, and leaves what is showing.
struct OpenDeck {
    std::shared_ptr<const deck::Deck> deck;
};

struct GoToSlide {
    std::size_t scene = 0;
};

/// Changes nothing: it is there so that a recording can show which key was pressed.
struct ShowKey {
    std::string name;
};

/// With this on, steps change without movement.
struct ReduceMotion {
    bool on = true;
};

/// Practice depends on the learner's record, so a recording cannot hold these four.
struct StartPractice {
    std::shared_ptr<const practice::Tutor> tutor;
};
struct NextExercise {};
/// The lesson on the exercise's own position. It counts as a miss if no answer has been given.
struct ShowMe {};
struct EndPractice {};

}  // namespace command

using Command = std::variant<
    command::Forward, command::Back, command::First, command::Last, command::GoTo,
    command::Autoplay, command::SetSpeed, command::SetView, command::Open, command::PointAt,
    command::SetMode, command::Resize, command::AddPile, command::RemovePile, command::Undo,
    command::Redo, command::Type, command::Submit, command::Answer, command::Skip, command::Retry,
    command::Play, command::SetOpponent, command::Hint, command::ShowColumns, command::OpenDeck,
    command::GoToSlide, command::ShowKey, command::ReduceMotion, command::StartPractice,
    command::NextExercise, command::ShowMe, command::EndPractice>;

}  // namespace nimstep::playback
