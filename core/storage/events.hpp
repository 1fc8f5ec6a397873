#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/deck/deck.hpp"
#include "core/playback/state.hpp"
#include "core/storage/toml_table.hpp"

// The [[event]] tables of a recording. Each ends with its `do` line, so a torn one is known by
// the lack of it.
namespace nimstep::storage {

/// The table to append for a command, given the state that it led to. Times are written in whole
/// milliseconds, so a window that records should keep its clock to those. OpenDeck has no event.
std::string event_text(const deck::Cue& cue, const playback::State& after);

/// The last table of a recording that was stopped properly.
std::string end_event_text(Time time);

/// Replays the events from `start`, since their step ids mean something only along the way.
deck::Recording read_events(std::span<const TomlTable> events, playback::State start);

/// How much of a deck's text is left once a torn last event is taken off.
std::size_t length_untorn(std::string_view text);

}  // namespace nimstep::storage
