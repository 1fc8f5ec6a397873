#pragma once

#include <string>
#include <string_view>

#include "core/playback/state.hpp"

namespace nimstep::session {

/// The lesson, and how the quiz or the match stands, which a screen reader can speak.
/// `files` is what the File menu has open or under way.
std::string window_title(const playback::State& state, std::string_view files);

}  // namespace nimstep::session
