#include "core/deck/script.hpp"

#include "core/scene/stage/layout.hpp"
#include "core/scene/typeset.hpp"

namespace nimstep::deck {

Slide with_words_written_out(Slide slide, const text::Fonts& fonts) {
    if (slide.size() > most_steps_in_script) {
        throw BadInput(
            "that is {} steps, and a script holds at most {}; choose some, as in --steps 1..50",
            slide.size(), most_steps_in_script);
    }
    for (std::size_t index = slide.steps.first; index <= slide.steps.last; ++index) {
        // The stage shortens a lesson's long numbers where it must, and an author's words must fit.
        const trace::Prose words = slide.whole().at(index).narration;
        slide.scripts[index].say =
            scene::narration_fits(words, fonts) ? words : scene::shortened(words);
    }
    return slide;
}

}  // namespace nimstep::deck
