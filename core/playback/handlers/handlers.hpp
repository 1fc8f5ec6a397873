#pragma once

#include "core/playback/state.hpp"

// What each command does to the state. Only `apply` and the handlers themselves call these.
namespace nimstep::playback::handlers {

// playhead.cpp

/// The one way to put something on the stage: at that step, with a fresh quiz or match.
void put_on_stage(State& state, Source source, deck::Mode mode, std::size_t step = 0);

/// The one way to move the playhead. It clears whatever belonged to the step that was showing.
void move_to(State& state, std::size_t index);

void handle(State& state, command::Forward);
void handle(State& state, command::Back);
void handle(State& state, command::First);
void handle(State& state, command::Last);
void handle(State& state, command::GoTo go);
void handle(State& state, command::Autoplay play);
void handle(State& state, command::Replay);
void handle(State& state, command::Seek);
void handle(State& state, command::SetSpeed speed);
void handle(State& state, const command::SetView& set);
void handle(State& state, command::PointAt point);
void handle(State& state, command::Spotlight light);
void handle(State& state, command::Draw draw);
void handle(State& state, command::Erase);
void handle(State& state, command::ReduceMotion reduce);
void handle(State& state, const command::Explain& explain);
inline void handle(State& /*state*/, const command::ShowKey& /*key*/) {}

// editing.cpp

void handle(State& state, const command::Open& open);
void handle(State& state, const command::StartLesson& start);
void handle(State& state, command::Resize resize);
void handle(State& state, command::Touch touch);
void handle(State& state, command::Pull pull);
void handle(State& state, command::Link link);
void handle(State& state, command::RemoveNode remove);
void handle(State& state, command::AddPile);
void handle(State& state, command::RemovePile remove);
void handle(State& state, command::Undo);
void handle(State& state, command::Redo);

// taking_part.cpp

/// A fresh quiz or match, if the mode has one, on the source's step.
void begin(State& state, deck::Mode mode);

void handle(State& state, command::SetMode set);
void handle(State& state, const command::Type& type);
void handle(State& state, command::Submit);
void handle(State& state, command::Retry);

// answering.cpp

/// With nothing typed, the work gives the answer. Work that gives none yet is checked, for free.
/// Throws BadInput if there is no answer.
Count answer_given(State& state, const trace::Question& question);

void handle(State& state, command::Answer answer);
void handle(State& state, command::Skip);
void handle(State& state, command::Review);
void handle(State& state, command::AskAgain again);
void handle(State& state, command::AskTheRoom ask);

// playing.cpp

void start_match(State& state, games::SharedGame start);

/// What has been typed, or else set out by hand. Throws BadInput if that is no move.
games::Move move_given(const State& state);

void handle(State& state, const command::Play& play);
void handle(State& state, command::SetOpponent set);
void handle(State& state, command::Hint);
void handle(State& state, command::ShowWinningMove);
void handle(State& state, command::ShowColumns show);
void handle(State& state, command::HideMovesAhead);

// working.cpp

/// Marks it, and gives advice on it; none if there is no wrong cell.
std::optional<std::string> mark_first_wrong_cell(State& state);

void handle(State& state, command::MoveCursor move);
void handle(State& state, command::Lift lift);
void handle(State& state, command::Drop drop);
void handle(State& state, command::Press press);
void handle(State& state, command::Fill fill);

// presenting.cpp

enum class SlideEnd { first, last };

/// A slide's match outlasts a visit to another slide, or to another mode.
void keep_match(State& state);
void resume_match(State& state);

/// Another slide of the open deck.
void enter_slide(State& state, std::size_t slide, SlideEnd end = SlideEnd::first);

void handle(State& state, const command::OpenDeck& open);
void handle(State& state, command::GoToSlide go);
void handle(State& state, const command::ReviseDeck& revise);
void handle(State& state, const command::ShowInEditor& show);
void handle(State& state, command::LeaveEditor);
void handle(State& state, command::AddSlide);
void handle(State& state, command::KeepStage);
void handle(State& state, command::CloseDeck);
void handle(State& state, const command::CutTo& cut);

// practising.cpp

/// Does nothing outside an exercise, or after its first try.
void mark_exercise(State& state, bool right);

void handle(State& state, const command::StartPractice& start);
void handle(State& state, command::NextExercise);
void handle(State& state, command::ShowMe);
void handle(State& state, command::EndPractice);

}  // namespace nimstep::playback::handlers
