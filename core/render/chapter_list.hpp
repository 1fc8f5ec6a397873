#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/timeline/timeline.hpp"

// Chapters as YouTube reads them from a video's description.
namespace nimstep::render {

inline constexpr std::size_t fewest_chapters = 3;

/// From 0, with each that is under ten seconds joined to a neighbour, under the longer one's name.
/// They start on whole seconds. There is always one: with no other name, it has the title.
std::vector<timeline::TimedText> listed_chapters(const timeline::Timeline& timeline);

/// Lines of "0:00 Title".
std::string chapter_list(std::span<const timeline::TimedText> chapters);

}  // namespace nimstep::render
