#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/playback/document.hpp"
#include "core/playback/state.hpp"

namespace nimstep::timeline {

/// A caption, or a chapter's title.
struct TimedText {
    Time start{};
    Time end{};
    std::string text;
};

/// A file, or else a sentence for a program to speak.
struct SoundSource {
    std::filesystem::path file;
    std::string words;

    bool operator==(const SoundSource&) const = default;
};

struct Clip {
    Time start{};
    SoundSource source;
    Stretch part{{}, Time::max()};  ///< Of the source. It may reach past that one's end.
    double gain = 0;                ///< In decibels.
};

/// When a step of the deck begins.
struct StepStart {
    Time time{};
    deck::Spot spot;
};

/// A deck laid out in time: everything that a video, its captions and its sound are made from.
struct Timeline {
    std::string title;
    playback::State start;
    playback::Recording action;
    std::vector<TimedText> captions;
    std::vector<TimedText> chapters;  ///< They follow one another from 0 to the end.
    std::vector<Clip> clips;
    deck::Music music;             ///< Its file is named in full.
    std::vector<StepStart> steps;  ///< None for a recording.

    /// When each chapter and each slide begins, and when its picture has arrived.
    std::vector<Time> cuts;

    std::vector<std::string> notes;  ///< What the user should know, such as a clip cut short.

    Time length() const { return action.length; }
    bool has_sound() const { return !clips.empty() || !music.file.empty(); }
};

inline constexpr Time longest_timeline = std::chrono::hours(2);

struct SoundFacts {
    Time length{};
    bool is_silent = false;
};

/// How a timeline learns of what lies outside its deck. Each may throw.
struct Media {
    /// Unless it is told otherwise, no sound takes any time.
    std::function<SoundFacts(const SoundSource&)> measure = [](const SoundSource&) {
        return SoundFacts{};
    };
    std::function<playback::Document(const std::filesystem::path&)> read_recording;

    /// It is told of all the sounds before the first is measured, and so can say how far it is.
    std::function<void(const std::vector<SoundSource>&)> prepare =
        [](const std::vector<SoundSource>&) {};
};

/// A recording as it happened, with its cuts made; any other deck step by step, each for its move
/// and its hold, or for as long as its voice. Throws BadInput if it would be empty or longer than
/// `longest_timeline`.
Timeline lay_out_in_time(playback::Document document, const Media& media = {});

}  // namespace nimstep::timeline
