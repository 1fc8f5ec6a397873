#pragma once

#include <span>
#include <vector>

#include "core/playback/document.hpp"

// The stretches that are left out of a recording. A list of them is in order, and no two touch.
namespace nimstep::playback {

using Cuts = std::vector<Stretch>;

Cuts with_cut(Cuts cuts, Stretch more);

/// With that stretch put back.
Cuts without_cut(const Cuts& cuts, Stretch restored);

/// What is left of a recording of that length.
std::vector<Stretch> kept_stretches(const Cuts& cuts, Time length);

/// When a moment of the recording is played. One within a cut is played at the join.
Time played_at(const Cuts& cuts, Time recorded);

/// The moment of the recording that is being played at that time.
Time recorded_at(const Cuts& cuts, Time played);

/// The recording as it is played, with no cuts left to make. All that was done within a cut is done
/// at the join, so what follows means what it meant.
Recording with_cuts_made(Recording recording);

}  // namespace nimstep::playback
