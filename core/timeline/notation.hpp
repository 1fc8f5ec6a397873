#pragma once

// Private to this module: what is noted of a state as a timeline is made.

#include <string>
#include <vector>

#include "core/timeline/timeline.hpp"

namespace nimstep::timeline {

/// Where a state is in its deck.
struct Whereabouts {
    explicit Whereabouts(const playback::State& state);

    bool is_in_chapter_of(const Whereabouts& other) const {
        return source == other.source && chapter == other.chapter;
    }
    bool operator==(const Whereabouts&) const = default;

    deck::SharedTrace source;
    std::string chapter;
    std::size_t step;
    bool in_match;
};

struct WordsShown {
    std::string caption;
    std::string chapter;
};

WordsShown words_shown(const playback::State& state);

/// Starts them at `now`, and ends those before. The same text twice running is one.
void begin_words(Timeline& play, Time now, WordsShown words);

/// What a step has to say: its clip, or else the sentences to be spoken for it.
struct Voice {
    deck::VoiceClip clip;  ///< Its file is named in full.
    std::vector<std::string> sentences;

    bool empty() const { return clip.empty() && sentences.empty(); }
    std::vector<SoundSource> sources() const;
};

Voice voice_of(const playback::State& state);

/// Measures the sounds of a timeline, and refuses a clip that has nothing to give.
class ClipPlacer {
public:
    /// Both must outlive it. In format 1 a silent clip was a way to make a pause, so there it gets
    /// only a note.
    ClipPlacer(Timeline& play, const Media& media, deck::TimingRules rules)
        : play_(play), media_(media), rules_(rules) {}

    /// The part of its file that is heard.
    Stretch part_of(const deck::VoiceClip& clip);

    /// Adds it from `start`, up to `latest`, and gives the time that it would take in full.
    Time place(const Voice& voice, Time start, Time latest = Time::max());

private:
    Timeline& play_;
    const Media& media_;
    deck::TimingRules rules_;
};

/// Adds a recording to the end of the timeline, whose stage must be as the recording opens.
void add_recording(Timeline& play, const playback::Document& recorded, const Media& media);

/// Adds the steps of the deck that the timeline starts in.
void add_steps(Timeline& play, const Media& media);

}  // namespace nimstep::timeline
