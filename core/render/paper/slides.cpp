#include "core/playback/state.hpp"
#include "core/render/paper/printout.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::render {
using namespace trace;
namespace {

/// Paper has nothing to click, so any choices are in the words.
Step question_page(const Step& before, const Question& question) {
    Step step = playback::posed(before, question);
    step.narration = question.ask;
    step.offer.reset();
    for (std::size_t i = 0; i < question.choices.size(); ++i)
        step.narration.push_back(
            {fmt::format("{}({}) {}", i == 0 ? "\n" : "     ", i + 1, question.choices[i])});
    return step;
}

}  // namespace

Printout printed_slides(const Handout& handout, const text::Fonts& fonts,
                        const Progress& progress) {
    const Rect canvas = handout.entries.front().view.canvas().whole;
    Printout printout{handout.title, {canvas.w / 2, canvas.h / 2}, canvas.w};
    for (std::size_t i = 0; i < handout.entries.size(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(handout.entries.size()));
        const Handout::Entry& entry = handout.entries[i];
        if (entry.question && entry.is_predicted) {
            scene::View view = entry.view;
            view.hidden.set(scene::StagePart::narration, false);
            printout.pages.push_back({scene::layout(
                question_page(handout.entries.at(i - 1).step, *entry.question), view, fonts)});
        }
        Step step = entry.step;
        step.offer.reset();
        printout.pages.push_back({scene::layout(step, entry.view, fonts), entry.chapter});
    }
    return printout;
}

}  // namespace nimstep::render
