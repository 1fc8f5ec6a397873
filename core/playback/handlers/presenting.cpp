#include "core/deck/edits.hpp"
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
    state.prefs.as_recorded_in_format_1 = false;
    state.prefs.imposed = {};
    state.history = {};
    state.autoplay = false;
    state.mouse.reset();
    state.inks.clear();
}

/// An editor opens a card with all its points, and a lesson at the first step that is shown.
std::size_t step_to_open_at(const DeckPlace& place, SlideEnd end, bool in_format_1) {
    const Slide& slide = place.current();
    if (place.editing)
        return place.script->if_shown(slide.card() ? slide.steps.last : slide.steps.first)
            .value_or(0);
    const bool from_start = end == SlideEnd::first || (slide.mode == Mode::play && !in_format_1);
    return from_start ? 0 : place.script->size() - 1;
}

void put_slide_on_stage(State& state, DeckPlace place, SlideEnd end = SlideEnd::first) {
    const Slide& slide = place.current();
    const bool in_format_1 = state.prefs.as_recorded_in_format_1;
    const MatchSettings match = slide.match.value_or(place.users_match);
    state.prefs.players = match.players;
    state.prefs.columns_shown = match.columns;
    place.script =
        place.editing ? place.deck->editable(place.slide) : place.deck->shown(place.slide);

    const std::size_t step = step_to_open_at(place, end, in_format_1);
    const Mode mode = place.editing ? Mode::watch : slide.mode;
    state.history = {};
    put_on_stage(state, std::move(place), mode, step);
    resume_match(state);
}

void change_deck(State& state, std::shared_ptr<const Deck> deck, std::size_t slide) {
    const StepMark step(state);
    const Settings chosen = state.deck() ? state.deck()->chosen : Settings();
    const bool editing = state.is_editing();
    clear_stage(state);
    put_slide_on_stage(
        state, {.deck = std::move(deck), .slide = slide, .chosen = chosen, .editing = editing});
    step.restore(state);
}

/// Only what differs from the usual is a choice. To watch a match's slide for a while is none.
void keep_activity(Slide& slide, const State& state) {
    if (!slide.lesson() || !slide.recording.empty() || (state.playing() && slide.question)) return;
    slide.mode = slide.match ? Mode::play : state.mode();
    const MatchSettings match{state.prefs.players, state.prefs.columns_shown};
    // Such a slide has just one step, and words that were written for others would go unshown.
    const bool is_chosen = match != MatchSettings{} && slide.scripts.empty();
    if (state.playing() && (slide.match || is_chosen)) slide.match = match;
}

/// None if that position lacks a step that the slide names.
std::optional<Slide> on_position(const Slide& slide, const OpenLesson& other) {
    if (!slide.lesson() || !slide.recording.empty() || &slide.lesson()->lesson() != &other.lesson())
        return std::nullopt;
    Transposed moved = transposed(slide, other);
    if (!moved.ends_moved.empty() || moved.newly_set_aside > 0) return std::nullopt;
    return std::move(moved.slide);
}

/// Words that were written to be hidden may not fit the stage, and the deck must open again.
void keep_words_hidden(Slide& copy, const DeckPlace& original) {
    const scene::View written = original.deck->view_of(original.slide);
    if (written.hides(scene::StagePart::narration) && !copy.scripts.empty() && copy.settings.hidden)
        copy.settings.hidden->set(scene::StagePart::narration, true);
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

void keep_match(State& state) {
    if (!state.playing() || !state.on_script() || state.prefs.as_recorded_in_format_1) return;
    auto& place = std::get<DeckPlace>(state.source);
    if (state.playing()->match.length() > 0)
        place.matches.insert_or_assign(
            place.slide, KeptMatch{*state.playing(), state.source_step, state.prefs.columns_shown});
}

void resume_match(State& state) {
    if (!state.on_script()) return;
    const auto found = std::get<DeckPlace>(state.source).matches.extract(state.slide_index());
    if (!found) return;
    const KeptMatch& kept = found.mapped();
    state.source_step = kept.source_step;
    state.activity = kept.playing;
    state.prefs.players = kept.playing.match.players();
    state.prefs.columns_shown = kept.columns_shown;
    move_to(state, kept.playing.moves);
}

void enter_slide(State& state, std::size_t slide, SlideEnd end) {
    keep_match(state);
    DeckPlace place = *state.deck();
    if (state.prefs.as_recorded_in_format_1) place.chosen = {};
    if (!place.current().match)
        place.users_match = {state.prefs.players, state.prefs.columns_shown};
    // A slide hides a thing for a reason of its own, but a theme is chosen for the room.
    place.chosen.hidden.reset();
    place.chosen.only.reset();
    place.slide = slide;
    place.detour.reset();
    put_slide_on_stage(state, std::move(place), end);
}

void handle(State& state, command::GoToSlide go) {
    state.autoplay = false;
    if (state.deck() && go.slide < state.deck()->deck->slides.size()) enter_slide(state, go.slide);
}

void handle(State& state, const command::OpenDeck& open) {
    clear_stage(state);
    put_slide_on_stage(state, {open.deck});
}

void handle(State& state, const command::ShowInEditor& show) {
    clear_stage(state);
    put_slide_on_stage(state, {.deck = show.deck, .slide = show.spot.slide, .editing = true});
    if (const auto index = state.trace().if_shown(show.spot.step)) move_to(state, *index);
}

void handle(State& state, command::LeaveEditor) {
    if (!state.is_editing()) return;
    const Spot spot = state.spot();
    state.autoplay = false;
    put_slide_on_stage(state, {state.deck()->deck, spot.slide});
    const Slide& slide = state.deck()->current();
    std::size_t step = std::max(spot.step, slide.steps.first);
    while (step < slide.steps.last && !slide.shows(step)) ++step;
    if (!state.playing()) move_to(state, state.trace().if_shown(step).value_or(0));
}

void handle(State& state, const command::ReviseDeck& revise) {
    if (state.deck()) change_deck(state, revise.deck, slide_like(*state.deck(), *revise.deck));
}

void handle(State& state, command::AddSlide) {
    if (state.practice() || state.is_editing()) return;
    Deck longer = deck_of(state);
    if (state.deck()) {
        longer.slides.push_back(slide_of(state));
        keep_words_hidden(longer.slides.back(), *state.deck());
    }
    Slide& added = longer.slides.back();
    added.chapter.clear();
    added.written.reset();
    if (!state.on_script()) {
        // What is showing may be an excerpt, or stand in for the lesson, and a file names neither.
        added.content = OpenLesson(state.lesson(), state.open_lesson().game());
        added.steps = all_steps(added.whole());
    }
    if (state.playing() && !added.question) {
        added.match = {state.prefs.players, state.prefs.columns_shown};
        added.steps.first =
            added.whole().find(state.source_trace()->id_at(state.source_step)).value_or(0);
    }
    keep_activity(added, state);
    const std::size_t last = longer.slides.size() - 1;
    change_deck(state, std::make_shared<const Deck>(std::move(longer)), last);
}

void handle(State& state, command::KeepStage) {
    auto* const place = std::get_if<DeckPlace>(&state.source);
    if (!place || place->editing) return;
    const bool moved = state.has_left_its_slide();
    std::optional<Slide> kept = place->current();
    if (moved) kept = on_position(*kept, {state.lesson(), state.open_lesson().game()});
    if (!kept) return handle(state, command::AddSlide{});
    keep_activity(*kept, state);

    Deck next = *place->deck;
    next.slides[place->slide] = std::move(*kept);
    next = edited(next, {place->slide}, deck::edit::SetLook{place->chosen}).deck;
    keep_words_hidden(next.slides[place->slide], *place);
    if (next == *place->deck) return;
    place->deck = std::make_shared<const Deck>(std::move(next));
    if (!moved) return;
    History history = state.history;
    change_deck(state, place->deck, place->slide);
    state.history = std::move(history);
}

void handle(State& state, const command::CutTo& cut) { state = *cut.state; }

void handle(State& state, command::CloseDeck) {
    if (!state.deck()) return;
    const StepMark step(state);
    clear_stage(state);
    put_on_stage(state, state.open_lesson(), Mode::watch);
    step.restore(state);
}

}  // namespace nimstep::playback::handlers
