#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "core/base/piles.hpp"
#include "core/trace/step.hpp"

// The turns of phrase that the lessons share.
namespace nimstep::lessons {

/// "the 2s column", "the 4s and 1s columns", or "9 columns": those where `bits` has a 1.
std::string columns_phrase(Count bits);

/// "the 2s column is odd", "the 4s and 1s columns are odd".
std::string odd_columns_phrase(Count nim_sum);

/// "8 + 4 + 1".
std::string sum_of_weights(Count value);

/// "1, 4, 5", or `otherwise` where the position is too long to say.
std::string position_or(const Piles& piles, std::string otherwise);

/// The offer after the one that is this position, so that following them visits them all.
trace::Offer next_offer(const Piles& piles, std::initializer_list<trace::Offer> offers);

// The questions that the lessons share.

/// a ^ b, with reasons for adding, OR, AND and subtracting.
trace::Question xor_question(trace::Prose ask, Count a, Count b, int width);

/// The size that a pile must have to make the nim-sum 0.
trace::Question target_question(trace::Prose ask, Count pile, Count nim_sum, int width);

enum class Counting { taken, kept };

/// Lets a question about a move be answered as in a match, where the pile is small.
std::vector<trace::AnswerByClick> by_taking(const Piles& piles, std::size_t pile, Counting what);

}  // namespace nimstep::lessons
