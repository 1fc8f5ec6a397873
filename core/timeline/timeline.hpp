#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/deck/deck.hpp"
#include "core/playback/document.hpp"
#include "core/playback/state.hpp"

namespace nimstep::timeline {

/// A caption, or a chapter's title.
struct TimedText {
    Time start{};
    Time end{};
    std::string text;
};

struct Clip {
    Time start{};
    std::filesystem::path file;
};

/// A deck laid out in time: everything that a video, its captions and its sound are made from.
struct Timeline {
    std::string title;
    playback::State start;
    playback::Recording action;
    std::vector<TimedText> captions;
    std::vector<TimedText> chapters;  ///< They follow one another from 0 to the end.
    std::vector<Clip> clips;

    Time length() const { return action.length; }
};

inline constexpr Time longest_timeline = std::chrono::hours(2);

/// How long a sound file lasts.
using ClipLength = std::function<Time(const std::filesystem::path&)>;

/// A recording as it happened; any other deck step by step, each for its move and its hold.
/// Throws BadInput if it would be empty or longer than `longest_timeline`.
Timeline lay_out_in_time(playback::Document document, const ClipLength& clip_length);

}  // namespace nimstep::timeline
