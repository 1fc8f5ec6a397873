#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "core/deck/deck.hpp"
#include "core/playback/document.hpp"
#include "core/playback/state.hpp"

// A deck's steps, counted through its slides. A recording's are the pictures that it stops on.
namespace nimstep::timeline {

/// The last moment before each command that may change the step, and the recording's end.
std::vector<Time> stops(const playback::Recording& recording);

/// Such a deck keeps its lesson's numbers for its steps, whichever of them it shows.
inline bool is_one_lesson(const playback::Document& document) {
    const deck::Slide& first = document.deck.slides.front();
    const auto is_left_out = [](const auto& each) { return each.second.left_out; };
    return document.deck.slides.size() == 1 && !document.recording && first.lesson() &&
           !first.question && !first.match && std::ranges::none_of(first.scripts, is_left_out);
}

std::size_t step_count(const playback::Document& document);

/// As for a trace. An id must belong to one slide only.
std::size_t find_step(const playback::Document& document, std::string_view name);
trace::StepRange find_steps(const playback::Document& document, std::string_view range);

/// The deck with only these steps. Throws BadInput for a recording, or if the deck's one track of
/// sound would be out of time.
playback::Document excerpt(playback::Document document, trace::StepRange steps);

/// Moves a state that has a deck open to a step of that deck's slides.
void go_to_step(playback::State& state, std::size_t index);

/// Visits these steps with every slide in Watch mode: nobody is there to answer or to move.
void watch_steps(deck::Deck deck, trace::StepRange steps,
                 const std::function<void(std::size_t index, const playback::State&)>& visit);

}  // namespace nimstep::timeline
