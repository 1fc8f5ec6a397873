#pragma once

#include "core/deck/deck.hpp"
#include "core/playback/state.hpp"

// Decks made from what the window is showing.
namespace nimstep::playback {

/// The lesson, position, mode and view, as a scene.
deck::Slide scene_of(const State& state);

/// The deck that is open, or else a deck of that one scene.
deck::Deck deck_of(const State& state);

/// A recording with nothing in it yet but the cues that set the stage as it is now. A quiz's
/// score and the edits to undo are not carried over, so a window that starts to record should go
/// on from this deck's `opening_state`; then the replay cannot differ from what was seen.
deck::Deck start_of_recording(const State& state);

}  // namespace nimstep::playback
