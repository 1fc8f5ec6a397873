#pragma once

#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "core/practice/tutor.hpp"

// Practice at a terminal.
namespace nimstep::cli {

inline constexpr std::string_view how_to_answer =
    "Type each answer and press Enter. Or type: show (the lesson on that position), skip, quit.\n";

/// Asks until the answer is right or given up, and calls `mark` on the first try. False if the
/// learner has quit.
bool put_to_learner(const practice::Task& task, Count number, std::istream& input,
                    const std::function<void(bool right)>& mark);

/// The score, and the problems to try next.
std::string farewell_text(const practice::Tally& today);

}  // namespace nimstep::cli
