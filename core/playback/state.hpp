#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/deck/deck.hpp"
#include "core/match/match.hpp"
#include "core/playback/command.hpp"
#include "core/playback/history.hpp"
#include "core/playback/quiz.hpp"
#include "core/practice/tutor.hpp"

namespace nimstep::playback {

/// A match under way. Its trace stands in for the lesson's.
struct Playing {
    match::Match match;
    trace::Trace trace;
    std::size_t lesson_index = 0;  ///< Where to go back to afterwards.
};

struct Practice {
    /// `lesson` is while the learner is away from the exercise, and can come back for the next.
    enum class Phase { exercise, lesson };

    practice::Tutor tutor;
    practice::Task task;
    Phase phase = Phase::exercise;
    bool marked = false;  ///< Only the first try counts.
};

/// All that the user has chosen, as a value. It knows nothing of time.
struct State {
    deck::OpenLesson study;
    scene::View view;
    std::size_t index = 0;
    bool autoplay = false;
    int speed_percent = 100;
    bool reduced_motion = false;
    std::optional<Point> mouse;
    History history;

    Mode mode = Mode::watch;
    std::string draft;    ///< What has been typed on the stage.
    trace::Prose remark;  ///< The reply to the last answer or move.
    Quiz quiz;

    std::optional<Playing> contest;  ///< There is one exactly when the mode is Play.
    games::Opponent opponent = games::Opponent::perfect;
    bool computer_first = false;
    bool columns_shown = true;
    int hint = 0;
    std::uint64_t seed = 0;  ///< For the fallible opponent.

    std::shared_ptr<const deck::Deck> deck;
    std::size_t scene = 0;
    bool on_script = false;  ///< The study is that scene's, and has not been edited or replaced.
    scene::View own_view = view;  ///< What the user chose, for whatever a scene leaves unset.

    std::optional<Practice> practice;

    const trace::Trace& trace() const { return contest ? contest->trace : study.trace(); }
    trace::Step step() const { return trace().at(index); }
    bool at_end() const { return index + 1 == trace().size(); }
    bool has_next_scene() const { return deck && scene + 1 < deck->slides.size(); }
    bool is_finished() const { return at_end() && !has_next_scene() && !practice; }
    bool in_exercise() const { return practice && practice->phase == Practice::Phase::exercise; }
    deck::Pace pace() const;

    /// The game on the stage, which is not always the one that the lesson began with.
    games::SharedGame game() const;
    Piles piles() const { return game()->piles(); }

    /// The question that is waiting for an answer.
    std::optional<trace::Question> question() const;
    bool is_users_turn() const;
    bool is_computers_turn() const;
    bool takes_typing() const { return quiz.asking || is_users_turn(); }

    bool can_undo() const { return history.can_undo(); }
    bool can_redo() const { return history.can_redo(); }
};

/// A command that makes no sense in this state changes nothing.
void apply(State& state, const Command& command);

}  // namespace nimstep::playback
