#include "core/render/handout.hpp"

#include <algorithm>
#include <map>

#include "core/timeline/deck_steps.hpp"

namespace nimstep::render {
using namespace trace;
namespace {

/// A reader can neither play a match nor open the position that a lesson offers next.
Prose words_of(const Step& step, const scene::View& view, bool starts_match) {
    Prose words = view.hides(scene::StagePart::narration) ? Prose() : step.narration;
    if (starts_match)
        words.push_back(
            {"\nTo try this position, play it with a partner and some coins.", Role::dimmed});
    return words;
}

std::string heading_of(const Step& step, const deck::Deck& deck, const deck::Slide& slide) {
    constexpr std::size_t most_piles_named = 6;
    if (slide.card() || !slide.heading.empty()) return slide.title();
    if (deck.slides.size() == 1) return step.place.chapter_title;
    const Piles& piles = slide.lesson()->piles();
    const bool names_piles = piles.size() > 0 && piles.size() <= most_piles_named;
    return fmt::format("{} ({}{})", step.place.chapter_title, slide.title(),
                       names_piles ? ", " + spelled(piles.position()) : "");
}

/// Numbers the headings that would otherwise be alike.
void tell_chapters_apart(std::vector<Handout::Entry>& entries) {
    std::map<std::string, std::vector<std::string*>> alike;
    for (Handout::Entry& entry : entries) {
        if (!entry.chapter.empty()) alike[entry.chapter].push_back(&entry.chapter);
    }
    for (const auto& [name, headings] : alike) {
        for (std::size_t i = 0; headings.size() > 1 && i < headings.size(); ++i)
            *headings[i] += fmt::format(" ({} of {})", i + 1, headings.size());
    }
}

std::optional<Question> question_before(const Step& step, const deck::Slide& slide) {
    if (!step.poll || !step.poll->revealed) return step.question;
    return step.poll->as_question(
        slide.card() ? slide.card()->panel().heading : slide.question->ask, step.panels);
}

Handout::Entry entry_for(const playback::State& state, const deck::Deck& deck, bool is_first) {
    const deck::Slide& slide = deck.slides[state.slide_index()];
    Handout::Entry entry{.step = state.step(), .view = state.view(), .move = state.pace().motion};
    const Step& step = entry.step;
    entry.anchor = deck.slides.size() == 1
                       ? step.place.id
                       : fmt::format("{}/{}", state.slide_index() + 1, step.place.id);
    const auto& chapters = state.trace().chapters();
    const bool starts_slide = is_first || state.index() == 0;
    if (const std::string own = deck.chapter_of(state.slide_index()); !own.empty()) {
        if (is_first || (starts_slide && !slide.chapter.empty())) entry.chapter = own;
    } else if (starts_slide ||
               (slide.heading.empty() && !step.poll &&
                std::ranges::count(chapters, state.index(), &ChapterSpan::first) > 0)) {
        entry.chapter = heading_of(step, deck, slide);
    }
    entry.words =
        words_of(step, state.view(), slide.mode == deck::Mode::play && state.index() == 0);
    if (!is_first && state.index() > 0) entry.question = question_before(step, slide);
    entry.is_predicted = slide.mode == deck::Mode::predict && step.question;
    return entry;
}

}  // namespace

Handout handout(const playback::Document& document, std::optional<StepRange> steps) {
    const deck::Deck& deck = document.deck;
    if (document.recording) {
        throw BadInput(
            "a recording runs by the clock, so it makes a video; for a page, notes or a PDF, "
            "export the "
            "lesson or the deck that it shows");
    }
    const StepRange range = steps.value_or(StepRange{0, timeline::step_count(document) - 1});
    if (range.size() > Handout::most_steps) {
        throw BadInput(
            "that is {} steps, and a page, notes or a PDF hold at most {}; choose some, as in "
            "--steps "
            "1..50",
            range.size(), Handout::most_steps);
    }
    Handout result{.title = deck.title.empty() ? deck.slides.front().title() : deck.title,
                   .asks = std::ranges::any_of(deck.slides, [](const deck::Slide& slide) {
                       return slide.mode == deck::Mode::predict || slide.question;
                   })};
    timeline::watch_steps(deck, range, [&](std::size_t index, const playback::State& state) {
        result.entries.push_back(entry_for(state, deck, index == range.first));
    });
    tell_chapters_apart(result.entries);
    return result;
}

}  // namespace nimstep::render
