#pragma once

#include <optional>
#include <vector>

#include "core/playback/state.hpp"

namespace nimstep::playback {

/// A command, and when it was given.
struct Cue {
    Time time{};
    Command command;
    std::optional<scene::Framing> framing;  ///< Of the picture that a recorded point was made on.
    bool is_lead_in = false;  ///< It was trimmed off the start, so it only sets the stage.
};

/// What a user did, starting from a deck's first slide. Cues at time 0 set the stage.
struct Recording {
    std::vector<Cue> cues;
    Time length{};
    bool show_pointer = false;
    bool show_keys = false;

    /// What is left out when it is played, in order and apart. The cues stay, so any can be undone.
    std::vector<Stretch> cuts;
};

/// What a deck's file holds. The window presents it, recording produces it, and an export renders
/// it.
struct Document {
    deck::Deck deck;
    std::optional<Recording> recording;

    /// Makes these settings hold everywhere, whatever the slides, steps and cues say.
    void impose(const deck::Settings& imposed);

    /// Leaves these out everywhere, beside what is left out already.
    void hide(scene::StageParts more);
};

/// The deck's first step, after any cues that set the stage.
State opening_state(const Document& document);

/// The lesson, the position, the mode and what is hidden, as a slide. The theme is the deck's.
deck::Slide slide_of(const State& state);

/// A slide that plays the recording in that file.
deck::Slide recording_slide(const Document& recorded, std::string file);

/// The deck that is open, or else a deck of that one slide.
deck::Deck deck_of(const State& state);

/// A recording with nothing in it yet but the cues that set the stage as it is now. A quiz's
/// score and the edits to undo are not carried over, so a window that starts to record should go
/// on from its `opening_state`; then the replay cannot differ from what was seen.
Document start_of_recording(const State& state);

}  // namespace nimstep::playback
