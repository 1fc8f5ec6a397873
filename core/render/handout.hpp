#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/playback/document.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::render {

/// A deck's steps in one row, as a page or a set of notes gives them to a reader. The slides'
/// private notes are not in it.
struct Handout {
    /// Past this, nobody would read it, and a browser would labour.
    static constexpr std::size_t most_steps = 500;

    struct Entry {
        trace::Step step;
        scene::View view;
        Time move{};
        std::string anchor;   ///< The step's id; in a deck, after its slide's number.
        std::string chapter;  ///< The heading, on the step that begins one.
        trace::Prose words;
        std::optional<trace::Question> question;  ///< To be asked over the entry before.
        bool is_predicted = false;                ///< The window would ask that, unbidden.
    };

    std::string title;

    bool asks = false;  ///< A slide of the deck is in Predict mode, or has a question.
    std::vector<Entry> entries;
};

/// Throws BadInput for a recording, or for too many steps.
Handout handout(const playback::Document& document, std::optional<trace::StepRange> steps);

/// One file that plays the steps, asks their questions and prints, with no network.
std::string page_html(const Handout& handout, const text::Fonts& fonts,
                      const Progress& progress = {});

struct Notes {
    static std::string picture_name(std::size_t index) {
        return fmt::format("{:03}.svg", index + 1);
    }

    std::string markdown;
    std::vector<std::string> pictures;  ///< As SVG.
};

/// The pictures are to go in a folder of that name, beside the Markdown.
Notes notes(const Handout& handout, const std::string& folder, const text::Fonts& fonts,
            const Progress& progress = {});

}  // namespace nimstep::render
