#pragma once

#include "core/playback/state.hpp"

// What the stage should show once its deck has changed.
namespace nimstep {

/// The deck's start, in the user's own view and speed.
State with_deck(const State& state, Deck deck);

/// The same scene and step in a new version of the deck, as nearly as it has them.
State with_revision(const State& state, Deck deck);

/// What is showing becomes the last scene of the open deck, or the first of a new one.
State with_scene_added(const State& state);

/// The whole of the lesson that is showing.
State without_deck(const State& state);

}  // namespace nimstep
