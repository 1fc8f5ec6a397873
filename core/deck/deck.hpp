#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/deck/settings.hpp"
#include "core/playback/command.hpp"
#include "core/trace/step_range.hpp"

namespace nimstep::deck {

/// What an author has set for one step.
struct StepScript {
    std::optional<std::string> say;
    Settings pace;
    std::string audio;  ///< A file, named from the deck's folder.
};

/// A lesson on a position, or a card.
struct Slide {
    OpenLesson study;  ///< The whole lesson.
    trace::StepRange steps;
    std::optional<trace::CardPanel> card;
    playback::Mode mode = playback::Mode::watch;
    std::string notes;
    Settings settings;
    std::map<std::size_t, StepScript> scripts;  ///< By index in the whole lesson.

    /// The chosen steps, in the author's words.
    OpenLesson shown() const;

    /// The script of a step of `shown()`; an empty one if it has none.
    StepScript script(std::size_t index) const;

    std::string title() const;
};

Slide lesson_slide(const OpenLesson& study);

/// A scene of one step, whose id is "card". The deck's title stands above it.
Slide card_slide(const trace::CardPanel& card, const std::string& deck_title);

/// A command, and when it was given.
struct Cue {
    Time time{};
    playback::Command command;
};

/// What a user did, starting from the deck's first scene. Cues at time 0 set the stage.
struct Recording {
    std::vector<Cue> cues;
    Time length{};
    bool show_pointer = false;
    bool show_keys = false;
};

/// The one document: the window presents it, a recording produces it, and an export renders it.
struct Deck {
    std::string title;
    Settings settings;
    std::optional<Size> size;
    std::optional<int> fps;
    std::filesystem::path folder;  ///< Where the files that it names are looked for.
    std::string font;              ///< A file with the glyphs that the built-in fonts lack.
    std::string font_bytes;
    std::string audio;  ///< One track under the whole.
    std::vector<Slide> slides;
    std::optional<Recording> recording;

    /// Makes these settings hold everywhere, whatever the scenes, steps and cues say.
    void impose(const Settings& imposed);

    /// The move and the hold of a step of a scene, which is given so that it is not built again.
    Pace pace(std::size_t scene, std::size_t index, const trace::Step& step) const;
};

}  // namespace nimstep::deck
