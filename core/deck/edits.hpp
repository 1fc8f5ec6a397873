#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/base/compiled_once.hpp"
#include "core/deck/fields.hpp"

// Every change that can be made to a deck. Each is made at a spot, and gives a new deck.
namespace nimstep::deck {
namespace edit {

// To the row of slides.

/// After this one.
struct Insert {
    Slide slide;
};

struct Duplicate {};
struct Remove {};

/// So that it has that index afterwards.
struct Move {
    std::size_t to = 0;
};

/// This step starts a second slide.
struct Split {};

// To the steps of a lesson's slide.

struct StartHere {};
struct EndHere {};
struct KeepOnlyChapter {};

/// Leaves this step out, or puts it back.
struct ToggleStep {};

// To what a slide shows.

/// Another position or rule, or another lesson. Narration that was written for one lesson never
/// goes to another: that gets a slide of its own.
struct SetLesson {
    OpenLesson lesson;
};

/// A match starts from this step's position, and shows no other.
struct SetMode {
    Mode mode = Mode::watch;
};

struct SetMatch {
    MatchSettings match;
};

/// A theme and a language are the whole deck's, and what is hidden is the slide's.
struct SetLook {
    Settings chosen;
};

struct Reword {
    Field field;
    trace::Prose words;
};

/// The step has the lesson's narration again.
struct RestoreNarration {};

/// As `--exercise` takes them.
struct SetExercises {
    std::vector<std::string> exercises;
};

struct SetImage {
    std::optional<trace::CardImage> image;
};

struct ToggleOneAtATime {};

// To its video.

/// For this step, or on a card for its first. An empty one takes the step's away.
struct SetVoice {
    VoiceClip clip;
};

struct SetSpeaking {
    bool on = true;
};

struct SetMusic {
    Music music;
};

struct SetShape {
    scene::CanvasShape shape = scene::CanvasShape::wide;
};

// To a question.

/// After this step, which then ends its slide. After a card or a match, it is a card of its own.
struct AddQuestion {};
struct RemoveQuestion {};
struct AddChoice {};

struct RemoveChoice {
    std::size_t index = 0;
};

struct MarkRight {
    std::size_t index = 0;
};

}  // namespace edit

using Edit = CompiledOnce<std::variant<
    edit::Insert, edit::Duplicate, edit::Remove, edit::Move, edit::Split, edit::StartHere,
    edit::EndHere, edit::KeepOnlyChapter, edit::ToggleStep, edit::SetLesson, edit::SetMode,
    edit::SetMatch, edit::SetLook, edit::Reword, edit::RestoreNarration, edit::SetExercises,
    edit::SetImage, edit::ToggleOneAtATime, edit::AddQuestion, edit::RemoveQuestion,
    edit::AddChoice, edit::RemoveChoice, edit::MarkRight, edit::SetVoice, edit::SetSpeaking,
    edit::SetMusic, edit::SetShape>>;

struct Edited {
    Deck deck;
    Spot spot;
    std::string remark;  ///< What else it came to, if the author might not see that.
};

/// Throws BadInput, saying why, if that cannot be done there.
Edited edited(const Deck& deck, Spot spot, const Edit& change);

/// The slides round this one that take the same lesson and position on from one another.
std::vector<std::size_t> parts_of_same_example(const Deck& deck, std::size_t slide);

}  // namespace nimstep::deck

extern template struct nimstep::CompiledOnce<nimstep::deck::Edit::variant>;
