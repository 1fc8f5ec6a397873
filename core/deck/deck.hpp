#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/deck/open_lesson.hpp"
#include "core/deck/pace.hpp"
#include "core/deck/settings.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::deck {

/// How the user takes part.
enum class Mode { watch, predict, play };
inline constexpr Names<Mode, 3> mode_names{"mode", {"watch", "predict", "play"}};

/// What an author has set for one step.
struct StepScript {
    std::optional<std::string> say;
    Settings pace;
    std::string audio;  ///< A file, named from the deck's folder.
};

/// A heading and its points, as one step whose id is "card".
struct Card {
    trace::CardPanel panel;
    SharedTrace trace;
};

/// What a deck's file calls a scene.
struct Slide {
    std::variant<OpenLesson, Card> content;
    trace::StepRange steps;
    Mode mode = Mode::watch;
    std::string notes;
    Settings settings;
    std::map<std::size_t, StepScript> scripts;  ///< By index in the whole lesson.

    /// Just one of these is null.
    const OpenLesson* lesson() const { return std::get_if<OpenLesson>(&content); }
    const Card* card() const { return std::get_if<Card>(&content); }

    /// All its steps, chosen or not.
    const trace::Trace& whole() const;

    /// The chosen steps, in the author's words.
    SharedTrace shown() const;

    /// The script of a step of `shown()`; an empty one if it has none.
    StepScript script(std::size_t index) const;

    std::string title() const;

    /// This slide on another position of its lesson. None if that lacks a step that it names.
    std::optional<Slide> on(const OpenLesson& other) const;
};

Slide lesson_slide(const OpenLesson& opened);

/// The deck's title stands above it.
Slide card_slide(const trace::CardPanel& card, const std::string& deck_title);

/// Slides, and what holds for them all.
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
    TimingRules timing = TimingRules::format_2;

    /// Makes these settings hold everywhere, whatever the slides and their steps say.
    void impose(const Settings& imposed);

    /// The move and the hold of a step of a slide, which is given so that it is not built again.
    Pace pace(std::size_t slide, std::size_t index, const trace::Step& step) const;
};

}  // namespace nimstep::deck
