#include "app/session/deck_edits.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/playback/snapshot.hpp"
#include "core/timeline/timeline.hpp"

namespace nimstep::session {

using namespace deck;
using namespace playback;

namespace {

void go_to_step_of(const State& before, State& state) {
    const std::size_t nearest = std::min(before.index, state.trace().size() - 1);
    const auto same = state.trace().find(before.trace().id_at(before.index));
    apply(state, command::GoTo{same.value_or(nearest)});
}

State at_scene(const State& before, Deck deck, std::size_t scene) {
    State state = with_deck(before, std::move(deck));
    apply(state, command::GoToSlide{scene});
    go_to_step_of(before, state);
    return state;
}

/// Scenes may have been added or removed before it, so the nearest one like it is looked for.
std::size_t scene_like(const Slide& old, std::size_t place, const Deck& deck) {
    const auto is_like = [&](std::size_t index) {
        return index < deck.slides.size() && deck.slides[index].title() == old.title() &&
               deck.slides[index].study.piles() == old.study.piles();
    };
    for (std::size_t distance = 0; distance <= std::max(place, deck.slides.size()); ++distance) {
        if (is_like(place + distance)) return place + distance;
        if (distance <= place && is_like(place - distance)) return place - distance;
    }
    return std::min(place, deck.slides.size() - 1);
}

}  // namespace

State with_deck(const State& state, Deck deck) {
    if (deck.recording) return timeline::opening_state(std::move(deck));
    State next{.study = state.study, .view = state.own_view, .speed_percent = state.speed_percent};
    apply(next, command::OpenDeck{std::make_shared<const Deck>(std::move(deck))});
    return next;
}

State with_revision(const State& state, Deck deck) {
    const bool same_count = deck.slides.size() == state.deck->slides.size();
    const std::size_t scene =
        same_count ? state.scene : scene_like(state.deck->slides[state.scene], state.scene, deck);
    return at_scene(state, std::move(deck), scene);
}

State with_scene_added(const State& state) {
    Deck deck = deck_of(state);
    if (state.deck) deck.slides.push_back(scene_of(state));
    const std::size_t last = deck.slides.size() - 1;
    return at_scene(state, std::move(deck), last);
}

State without_deck(const State& state) {
    State next{.study = state.study, .view = state.own_view, .speed_percent = state.speed_percent};
    if (state.on_script) {
        const Slide& scene = state.deck->slides[state.scene];
        next.study = scene.card ? OpenLesson(scene.study.lesson()) : scene.study;
    }
    go_to_step_of(state, next);
    return next;
}

}  // namespace nimstep::session
