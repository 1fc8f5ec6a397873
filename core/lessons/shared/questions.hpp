#pragma once

#include "core/trace/question.hpp"

// The questions that the lessons share.
namespace nimstep::lessons {

/// a ^ b, with reasons for adding, OR, AND and subtracting.
trace::Question xor_question(trace::Prose ask, Count a, Count b, int width);

/// The size that a pile must have to make the nim-sum 0.
trace::Question target_question(trace::Prose ask, Count pile, Count nim_sum, int width);

}  // namespace nimstep::lessons
