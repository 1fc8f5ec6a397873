#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "core/base/compiled_once.hpp"
#include "core/lessons/glossary.hpp"
#include "core/match/match.hpp"
#include "core/playback/command.hpp"
#include "core/playback/handwork.hpp"
#include "core/playback/history.hpp"
#include "core/playback/quiz.hpp"

namespace nimstep::playback {

/// What the user has chosen, whatever is on the stage.
struct Preferences {
    scene::View view;
    int speed_percent = 100;
    bool reduced_motion = false;
    match::Players players;
    bool columns_shown = true;

    deck::Settings
        imposed;  ///< By the command line, over the deck that it opened, and never saved.

    /// The events of such a recording count on each slide starting afresh.
    bool as_recorded_in_format_1 = false;

    /// In a browser, the layout that suits its screen, whatever a deck says.
    std::optional<scene::CanvasShape> page_shape;

    bool draws_pointer = false;  ///< As a recording that is being played may.
};

/// A match under way. Its trace stands in for the source's.
struct Playing {
    match::Match match;
    deck::SharedTrace trace;
    std::size_t moves = 0;  ///< How many of its moves are on the stage.
    int hint = 0;
    std::string draft;    ///< The move, as far as it has been typed.
    bool helped = false;  ///< By the columns or a hint, at any time.
    bool hides_moves_ahead = false;

    match::Match shown() const { return hides_moves_ahead ? match.up_to(moves) : match; }
};

/// A match that was under way when its slide, or Play, was left.
struct KeptMatch {
    Playing playing;
    std::size_t source_step = 0;
    bool columns_shown = true;
};

struct DeckPlace {
    std::shared_ptr<const deck::Deck> deck;
    std::size_t slide = 0;
    deck::SharedTrace script;                ///< The slide's steps, as it shows them.
    std::optional<deck::OpenLesson> detour;  ///< What the user has edited or opened in their place.
    deck::Settings chosen;                   ///< What the user has set over the deck's view.
    deck::MatchSettings users_match;         ///< For the slides that have none of their own.
    std::map<std::size_t, KeptMatch> matches;  ///< By slide.
    bool editing = false;

    const deck::Slide& current() const { return deck->slides[slide]; }
};

struct PracticeRun {
    enum class Phase {
        first_try,  ///< Only this one counts.
        marked,
        lesson  ///< The learner is away from the exercise, and can come back for the next.
    };

    practice::Tutor tutor;
    practice::Task task;
    deck::OpenLesson shown;
    Phase phase = Phase::first_try;
};

/// Where the steps on the stage come from.
using Source = CompiledOnce<std::variant<deck::OpenLesson, DeckPlace, PracticeRun>>;

struct Watching {};

struct Predicting {
    Quiz quiz;
    std::string draft;  ///< The answer, as far as it has been typed.
    bool once = false;  ///< One question for the room, in the middle of Watch.
};

using Activity = CompiledOnce<std::variant<Watching, Predicting, Playing>>;

/// All that is on the stage and how it came there, as a value. It knows nothing of time.
struct State {
    Preferences prefs;
    Source source;
    Activity activity;
    History history;
    std::size_t source_step = 0;  ///< During a match, the step to go back to afterwards.
    bool autoplay = false;
    trace::Prose remark;  ///< The reply to the last answer, move or edit.
    std::optional<Point> mouse;
    bool spotlight = false;
    std::optional<Count> pulled_from;  ///< The node whose new arrow follows the mouse.
    std::uint64_t seed = 0;  ///< For the fallible opponent, and the positions that are offered.
    Handwork hand;
    std::map<std::string, scene::Ink> inks;     ///< By `ink_key`.
    const lessons::Definition* term = nullptr;  ///< It is being explained, in front of the rest.
    bool is_newcomer = false;  ///< On a first start, until the first lesson is opened.

    // Each is null unless that is the source, or the activity.
    const DeckPlace* deck() const { return std::get_if<DeckPlace>(&source); }
    const PracticeRun* practice() const { return std::get_if<PracticeRun>(&source); }
    const Predicting* predicting() const { return std::get_if<Predicting>(&activity); }
    const Playing* playing() const { return std::get_if<Playing>(&activity); }

    /// The slide, if it is what the source is showing; null on a detour, or with no deck.
    const deck::Slide* on_script() const;
    /// Whether a deck is open, and the stage has a lesson or a position that its slide has not.
    bool has_left_its_slide() const;
    std::size_t slide_index() const { return deck() ? deck()->slide : 0; }
    bool in_exercise() const;
    bool is_editing() const { return deck() && deck()->editing; }

    /// Where the stage is in the open deck.
    deck::Spot spot() const { return {slide_index(), source_trace()->whole_index(source_step)}; }

    /// What the controls act on. A card has no lesson, so beside one they offer the walkthrough.
    const deck::OpenLesson& open_lesson() const;
    const lessons::Lesson& lesson() const { return open_lesson().lesson(); }
    const deck::SharedTrace& source_trace() const;

    deck::Mode mode() const;

    /// The user's view, under whatever a slide sets.
    scene::View view() const;

    const trace::Trace& trace() const { return playing() ? *playing()->trace : *source_trace(); }
    std::size_t index() const { return playing() ? playing()->moves : source_step; }
    trace::Step step() const { return trace().at(index()); }
    bool at_end() const { return index() + 1 == trace().size(); }

    /// Whether no step, review, slide or exercise follows.
    bool is_finished() const;

    deck::Pace pace() const;

    /// How long something of this length takes at the user's speed.
    Time at_speed(Time length) const { return length * 100 / prefs.speed_percent; }

    /// The game on the stage, which is not always the one that the lesson began with.
    games::SharedGame game() const;
    Piles piles() const { return game()->piles(); }

    /// Whether the source is a whole lesson, with no deck or practice round it.
    bool is_on_its_own() const;

    bool is_reviewing() const { return predicting() && predicting()->quiz.reviewing; }

    /// Whether a quiz has come to its last step, and its review is still to be shown.
    bool awaits_review() const;

    /// The step as the activity shows it, before any work by hand.
    trace::Step posed_step(const std::optional<games::Move>& preview = {}) const;

    /// What there is to work on by hand, as far as it has come.
    std::optional<Workpiece> work() const;

    /// In a match, the move that the loose stones make.
    std::optional<games::Move> move_in_hand() const;

    bool is_asking() const { return predicting() && predicting()->quiz.asking; }

    /// What has been drawn over this picture.
    const scene::Ink& ink() const;
    std::string ink_key() const;

    bool is_asking_the_room() const { return predicting() && predicting()->once; }

    /// The author's question on the stage, if it can be answered.
    std::optional<trace::Poll> open_poll() const;

    /// The question that is waiting for an answer.
    std::optional<trace::Question> question() const;

    /// Whether arrows can be drawn on the stage now.
    bool takes_arrows() const;
    bool is_users_turn() const;
    bool is_computers_turn() const;
    /// A move can be typed ahead, while the computer makes its own.
    bool takes_typing() const { return is_asking() || is_users_turn() || is_computers_turn(); }
    bool is_in_mid_quiz() const { return predicting() && !predicting()->quiz.marks.empty(); }
    std::string draft() const;
};

/// The step before a question, with the question's own picture.
trace::Step posed(trace::Step before, const trace::Question& question);

/// What a user means by a command. In a match with no work by hand to undo or redo, those go to
/// the user's last or next turn.
Command as_meant(const Command& command, const State& state);

/// A command that makes no sense in this state changes nothing.
void apply(State& state, const Command& command);

}  // namespace nimstep::playback

extern template struct nimstep::CompiledOnce<nimstep::playback::Source::variant>;
extern template struct nimstep::CompiledOnce<nimstep::playback::Activity::variant>;
