#include "core/playback/document.hpp"
#include "core/playback/handlers/handlers.hpp"

// Opening, changing and moving through a deck.

namespace nimstep::playback::handlers {
using namespace deck;
namespace {

/// A step of the trace that was showing, to be found again in another.
struct StepMark {
    explicit StepMark(const State& state)
        : id(state.trace().id_at(state.index())), index(state.index()) {}

    void restore(State& state) const {
        move_to(state, state.trace().find(id).value_or(std::min(index, state.trace().size() - 1)));
    }

    std::string id;
    std::size_t index;
};

/// Nothing that was set for one deck is carried into the next.
void clear_stage(State& state) {
    state.prefs.players = {};
    state.prefs.columns_shown = true;
    state.history = {};
    state.autoplay = false;
    state.mouse.reset();
}

void change_deck(State& state, std::shared_ptr<const Deck> deck, std::size_t slide) {
    const StepMark step(state);
    clear_stage(state);
    enter_slide(state, std::move(deck), slide);
    step.restore(state);
}

/// Words that were written to be hidden may not fit the stage, and the deck must open again.
void keep_words_hidden(Slide& copy, const DeckPlace& original) {
    const scene::View written =
        original.current().settings.over(original.deck->settings).over(scene::View{});
    if (written.hide_narration && !copy.scripts.empty() && copy.settings.hidden)
        copy.settings.hidden->narration = true;
}

bool are_alike(const Slide& a, const Slide& b) {
    if (a.title() != b.title()) return false;
    return a.lesson() && b.lesson() ? a.lesson()->piles() == b.lesson()->piles()
                                    : a.card() && b.card();
}

/// Slides may have been added or removed before it, so the nearest one like it is looked for.
std::size_t slide_like(const DeckPlace& old, const Deck& deck) {
    const std::size_t count = deck.slides.size();
    if (count == old.deck->slides.size()) return old.slide;
    const auto is_like = [&](std::size_t index) {
        return index < count && are_alike(deck.slides[index], old.current());
    };
    for (std::size_t distance = 0; distance <= std::max(old.slide, count); ++distance) {
        if (is_like(old.slide + distance)) return old.slide + distance;
        if (distance <= old.slide && is_like(old.slide - distance)) return old.slide - distance;
    }
    return std::min(old.slide, count - 1);
}

}  // namespace

void enter_slide(State& state, std::shared_ptr<const Deck> deck, std::size_t slide, SlideEnd end) {
    const Slide& next = deck->slides.at(slide);
    state.history = {};
    put_on_stage(state, DeckPlace{std::move(deck), slide, next.shown()}, next.mode,
                 end == SlideEnd::first ? 0 : next.steps.size() - 1);
}

void handle(State& state, command::GoToSlide go) {
    state.autoplay = false;
    if (state.deck() && go.slide < state.deck()->deck->slides.size())
        enter_slide(state, state.deck()->deck, go.slide);
}

void handle(State& state, const command::OpenDeck& open) {
    clear_stage(state);
    enter_slide(state, open.deck, 0);
}

void handle(State& state, const command::ReviseDeck& revise) {
    if (state.deck()) change_deck(state, revise.deck, slide_like(*state.deck(), *revise.deck));
}

void handle(State& state, command::AddSlide) {
    if (state.practice()) return;
    Deck longer = deck_of(state);
    if (state.deck()) {
        longer.slides.push_back(slide_of(state));
        keep_words_hidden(longer.slides.back(), *state.deck());
    }
    const std::size_t last = longer.slides.size() - 1;
    change_deck(state, std::make_shared<const Deck>(std::move(longer)), last);
}

void handle(State& state, command::KeepStage) {
    auto* const place = std::get_if<DeckPlace>(&state.source);
    if (!place) return;
    const bool moved = state.has_left_its_slide();
    std::optional<Slide> kept = place->current();
    if (moved) kept = kept->on({state.lesson(), state.open_lesson().game()});
    if (!kept) return handle(state, command::AddSlide{});
    if (kept->lesson()) kept->mode = state.mode();
    if (place->view_chosen) kept->settings = settings_of(state.view()).over(kept->settings);
    keep_words_hidden(*kept, *place);

    const auto changed = std::make_shared<Deck>(*place->deck);
    changed->slides[place->slide] = std::move(*kept);
    place->deck = changed;
    if (!moved) return;
    History history = state.history;
    change_deck(state, changed, place->slide);
    state.history = std::move(history);
}

void handle(State& state, command::CloseDeck) {
    if (!state.deck()) return;
    const StepMark step(state);
    clear_stage(state);
    put_on_stage(state, state.open_lesson(), Mode::watch);
    step.restore(state);
}

}  // namespace nimstep::playback::handlers
