#pragma once

// The words and the typed form of a move that takes stones from one pile, under any rule.

#include "core/match/match_view.hpp"

namespace nimstep::match {

MoveWording taking_wording(const Piles& piles, const games::Change& change);
trace::Prose taking_advice(const Piles& piles, const games::Change& change);

/// A pile, and how many stones to take from it. Throws BadInput if it has not so many.
games::Change read_taking(const Piles& piles, std::span<const Count> numbers);

trace::Span nim_sum_span(const games::Solution& solution);

}  // namespace nimstep::match
