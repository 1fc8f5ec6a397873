#pragma once

#include <span>
#include <string>

#include "core/timeline/timeline.hpp"

// Whole caption files. A blank line would end a caption, so those are left out of the words.
namespace nimstep::render {

/// SubRip has no escapes. What a player could take for a tag or a time is broken up by an
/// invisible word joiner (U+2060).
std::string srt_text(std::span<const timeline::TimedText> captions);

std::string vtt_text(std::span<const timeline::TimedText> captions);

}  // namespace nimstep::render
