#pragma once

#include <string>

#include "core/timeline/timeline.hpp"

namespace nimstep {

/// The title and the chapters, in ffmpeg's metadata format.
std::string chapter_metadata(const Timeline& timeline);

}  // namespace nimstep
