#pragma once

#include <vector>

#include "core/timeline/timeline.hpp"

namespace nimstep::timeline {

/// The captions, with each that is longer than the stage could show cut into several of two lines
/// or less. They break after sentences where they can, and share its time as they would be read.
std::vector<TimedText> with_long_ones_cut(const std::vector<TimedText>& captions);

}  // namespace nimstep::timeline
