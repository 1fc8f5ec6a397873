#pragma once

#include <span>

#include "core/playback/cuts.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::timeline {

/// What is left of each stretch in which nothing moves and nothing is said.
inline constexpr Time longest_pause = std::chrono::milliseconds(1500);

/// The recording's cuts, with those that bring every such stretch down to that. `voiced` is where
/// its track has sound.
playback::Cuts with_pauses_shortened(const playback::Document& recorded,
                                     std::span<const Stretch> voiced, const text::Fonts& fonts);

}  // namespace nimstep::timeline
