#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/playback/document.hpp"
#include "core/playback/playback.hpp"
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
    Time end = Time::max();  ///< It is cut off here, if it lasts so long.
};

/// A deck laid out in time: everything that a video, its captions and its sound are made from.
struct Timeline {
    std::string title;
    playback::State start;
    playback::Recording action;
    std::vector<TimedText> captions;
    std::vector<TimedText> chapters;  ///< They follow one another from 0 to the end.
    std::vector<Clip> clips;

    /// When each chapter and each slide begins, and when its picture has arrived.
    std::vector<Time> cuts;

    std::vector<std::string> notes;  ///< What the user should know, such as a clip cut short.

    Time length() const { return action.length; }
};

inline constexpr Time longest_timeline = std::chrono::hours(2);

/// How long a sound file lasts.
using ClipLength = std::function<Time(const std::filesystem::path&)>;

/// For a recording that is to have no sound. Its clips do not change its time.
inline Time unheard(const std::filesystem::path& /*clip*/) { return {}; }

/// A recording as it happened; any other deck step by step, each for its move and its hold.
/// Throws BadInput if it would be empty or longer than `longest_timeline`.
Timeline lay_out_in_time(playback::Document document, const ClipLength& clip_length);

/// Gives the pictures of a timeline, for times that do not run backwards.
class TimelinePlayer {
public:
    /// Both must outlive it.
    TimelinePlayer(const Timeline& timeline, const text::Fonts& fonts);

    /// The picture at that time; none if it is the same as the last one given.
    std::optional<scene::Scene> frame(Time now);

    const playback::State& state() const { return playback_.state(); }

private:
    /// Says whether there were any.
    bool run_cues(Time now);

    const playback::Recording* action_;
    const text::Fonts* fonts_;
    playback::Playback playback_;
    std::size_t next_cue_ = 0;
    std::string key_;
    Time key_until_{};
    std::optional<scene::Scene> last_;
    bool settled_ = false;
};

}  // namespace nimstep::timeline
