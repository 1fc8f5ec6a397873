#pragma once

#include <string>

#include "core/timeline/timeline.hpp"

namespace nimstep::exporting {

/// The title and the chapters, in ffmpeg's metadata format.
std::string chapter_metadata(const timeline::Timeline& timeline);

}  // namespace nimstep::exporting
