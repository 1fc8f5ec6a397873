#pragma once

#include "core/playback/state.hpp"

// What the stage should show once its deck has changed.
namespace nimstep::session {

/// The deck's start, in the user's own view and speed.
playback::State with_deck(const playback::State& state, deck::Deck deck);

/// The same scene and step in a new version of the deck, as nearly as it has them.
playback::State with_revision(const playback::State& state, deck::Deck deck);

/// What is showing becomes the last scene of the open deck, or the first of a new one.
playback::State with_scene_added(const playback::State& state);

/// The whole of the lesson that is showing.
playback::State without_deck(const playback::State& state);

}  // namespace nimstep::session
