#pragma once

#include "core/trace/question.hpp"

// The questions that the lessons share.
namespace nimstep {

/// a ^ b, with reasons for adding, OR, AND and subtracting.
Question xor_question(Prose ask, Count a, Count b, int width);

/// The size that a pile must have to make the nim-sum 0.
Question target_question(Prose ask, Count pile, Count nim_sum, int width);

}  // namespace nimstep
