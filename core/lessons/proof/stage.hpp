#pragma once

#include <optional>
#include <utility>

#include "core/lessons/shared/pictures.hpp"
#include "core/trace/step.hpp"

// The stones and their columns, as the three facts of the proof show them.
namespace nimstep::lessons::proof {

struct Moment {
    trace::Prose narration;
    Spotlight light;
    std::optional<trace::BitRow> target;
    trace::Prose note;
    std::optional<int> column;  ///< The one to keep in view.
};

inline trace::Step show(const Piles& piles, const Moment& moment) {
    trace::BitsPanel columns = columns_of(piles, moment.light);
    columns.target = moment.target;
    columns.note = moment.note;
    columns.focus_bit = moment.column.value_or(columns.focus_bit);
    return {.narration = moment.narration,
            .panels = {stones_of(piles, moment.light), columns},
            .piles = piles};
}

inline trace::Step with(trace::Storyboard board, trace::Step step) {
    step.beats = std::move(board).beats();
    return step;
}

inline int width_of(const Piles& piles) { return top_bit(piles.tallest()) + 1; }

}  // namespace nimstep::lessons::proof
