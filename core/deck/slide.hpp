#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/deck/open_lesson.hpp"
#include "core/deck/settings.hpp"
#include "core/deck/sound.hpp"
#include "core/match/match.hpp"

namespace nimstep::deck {

/// How the user takes part.
enum class Mode { watch, predict, play };
inline constexpr Names<Mode, 3> mode_names{"mode", {"watch", "predict", "play"}};

/// What an author has set for one step.
struct StepScript {
    std::optional<trace::Prose> say;
    Settings pace;
    VoiceClip audio;
    bool left_out = false;

    bool operator==(const StepScript&) const = default;
};

/// A heading over points or choices. Its first step's id is "card", and a point that comes by
/// itself is "point/1" and so on.
class Card {
public:
    explicit Card(trace::CardPanel panel, bool one_at_a_time = false);

    const trace::CardPanel& panel() const { return panel_; }
    bool one_at_a_time() const { return one_at_a_time_; }
    const trace::Trace& trace() const { return *trace_; }

    bool operator==(const Card& other) const { return trace_ == other.trace_; }

private:
    trace::CardPanel panel_;
    bool one_at_a_time_;
    SharedTrace trace_;
};

/// An author's question. On a card, the heading asks it. After a lesson's steps it is one more,
/// "question", over the last picture. Either way the step "answer" follows.
struct OwnQuestion {
    trace::Prose ask;
    trace::Poll poll;

    bool operator==(const OwnQuestion&) const = default;
};

struct MatchSettings {
    match::Players players;
    bool columns = true;

    bool operator==(const MatchSettings&) const = default;
};

/// A part of a deck's file, as its author wrote it and as the writer would have. Only storage
/// reads it, to keep the comments.
struct AsWritten {
    std::string text;
    std::string regular;
};

/// What a deck's file calls a scene.
struct Slide {
    std::variant<OpenLesson, Card> content;
    trace::StepRange steps;
    Mode mode = Mode::watch;
    std::string notes;
    Settings settings;
    std::map<std::size_t, StepScript> scripts;  ///< By index in the whole lesson.
    trace::Prose heading;                       ///< In place of the lesson's title.
    std::string chapter;                        ///< One that starts here, and runs until the next.
    std::optional<OwnQuestion> question;
    std::optional<MatchSettings> match;  ///< With these, it shows only the opening of its match.

    /// By id, those of steps that this position lacks. They come back with one that has them.
    std::map<std::string, StepScript> set_aside;

    std::optional<trace::StepRange>
        part;  ///< Of the steps that it shows, all that an export takes.
    std::shared_ptr<const AsWritten> written;

    /// A recording's file, which plays in its place. Its one step is that one's first picture.
    std::string recording;

    /// Just one of these is null.
    const OpenLesson* lesson() const { return std::get_if<OpenLesson>(&content); }
    const Card* card() const { return std::get_if<Card>(&content); }

    /// All its lesson's or its card's steps, chosen or not. Those of its question are numbered on
    /// from these.
    const trace::Trace& whole() const;

    std::optional<trace::StepRange> question_steps() const;
    bool shows(std::size_t whole_index) const;

    /// The steps that it shows, and how many those are.
    trace::Runs runs() const;
    std::size_t size() const;

    /// Among those, the one that stands for it: what it comes to, short of the answer to its
    /// question.
    std::size_t main_step() const { return size() - (question ? 2 : 1); }

    /// Keeps only these, counted among those that it shows.
    void narrow(trace::StepRange kept);

    /// An empty one if that step has none. A card's narration lasts through its points.
    StepScript script(std::size_t whole_index) const;

    std::string title() const;

    bool operator==(const Slide&) const = default;
};

Slide lesson_slide(const OpenLesson& opened);
Slide card_slide(Card card);

/// A slide on another position of its lesson.
struct Transposed {
    Slide slide;
    std::vector<std::string> ends_moved;  ///< The ids that its range named, and that are gone.
    std::size_t newly_set_aside = 0;
};

/// An end of the range that the position lacks moves inwards, to the nearest step that both have.
Transposed transposed(const Slide& slide, const OpenLesson& other);

}  // namespace nimstep::deck
