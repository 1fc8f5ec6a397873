#pragma once

#include <span>
#include <string>

#include "core/playback/document.hpp"
#include "core/playback/state.hpp"
#include "core/storage/toml_table.hpp"

// The [[event]] tables of a recording. Each ends with its `do` line, so a torn one is known by
// the lack of it.
namespace nimstep::storage {

bool can_be_recorded(const playback::Command& command);

/// The table to append for a command, given the state that it led to. Times are written in whole
/// milliseconds, so a window that records should keep its clock to those.
/// Throws Failure for a command that cannot be recorded.
std::string event_text(const playback::Cue& cue, const playback::State& after);

/// The last table of a recording that was stopped properly.
std::string end_event_text(Time time);

/// Replays the events from `start`, since their step ids mean something only along the way.
playback::Recording read_events(std::span<const TomlTable> events, playback::State start,
                                const games::TableMaker& tables = {});

}  // namespace nimstep::storage
