#include "core/render/handout.hpp"

#include <algorithm>

#include "core/timeline/deck_steps.hpp"

namespace nimstep::render {
using namespace trace;
namespace {

Prose words_of(const Step& step, const scene::View& view) {
    if (view.hide_narration) return {};
    Prose words = step.narration;
    if (step.offer) words.push_back({"\n" + step.offer->sentence(), Role::focus});
    return words;
}

std::string heading_of(const Step& step, const deck::Deck& deck) {
    if (const auto* const card = step.panel<CardPanel>(); card && step.place.chapter_title.empty())
        return card->heading;
    if (deck.slides.size() == 1) return step.place.chapter_title;
    return fmt::format("{}: {}", step.place.title, step.place.chapter_title);
}

Handout::Entry entry_for(const playback::State& state, bool is_first) {
    const deck::Deck& deck = *state.deck()->deck;
    Handout::Entry entry{.step = state.step(), .view = state.view(), .move = state.pace().move};
    const Step& step = entry.step;
    entry.anchor = deck.slides.size() == 1
                       ? step.place.id
                       : fmt::format("{}/{}", state.slide_index() + 1, step.place.id);
    const auto& chapters = state.trace().chapters();
    if (is_first || std::ranges::count(chapters, state.index(), &ChapterSpan::first) > 0)
        entry.chapter = heading_of(step, deck);
    entry.words = words_of(step, state.view());
    if (!is_first && state.index() > 0) entry.question = step.question;
    return entry;
}

}  // namespace

Handout handout(const playback::Document& document, std::optional<StepRange> steps) {
    const deck::Deck& deck = document.deck;
    if (document.recording) {
        throw BadInput(
            "a recording runs by the clock, so it makes a video; for a page or notes, export the "
            "lesson or the deck that it shows");
    }
    const StepRange range = steps.value_or(StepRange{0, timeline::step_count(document) - 1});
    if (range.size() > Handout::most_steps) {
        throw BadInput(
            "that is {} steps, and a page or notes hold at most {}; choose some, as in --steps "
            "1..50",
            range.size(), Handout::most_steps);
    }
    Handout result{
        .title = deck.title.empty() ? deck.slides.front().title() : deck.title,
        .font_bytes = deck.font_bytes,
        .asks = std::ranges::count(deck.slides, deck::Mode::predict, &deck::Slide::mode) > 0};
    timeline::watch_steps(deck, range, [&](std::size_t index, const playback::State& state) {
        result.entries.push_back(entry_for(state, index == range.first));
    });
    return result;
}

}  // namespace nimstep::render
