#pragma once

#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "core/playback/state.hpp"
#include "core/practice/tutor.hpp"

// Practice at a terminal.
namespace nimstep::cli {

inline constexpr std::string_view how_to_answer =
    "Type each answer and press Enter. Or type: show (the lesson on that position), skip, quit.\n";

using Send = std::function<void(const playback::Command&)>;

/// Asks the state's exercise until the answer is right or given up. False if the learner has quit.
/// `send` applies a command to that state.
bool put_to_learner(const playback::State& state, Count number, std::istream& input,
                    const Send& send);

/// The score, and the problems to try next.
std::string farewell_text(const practice::Tally& today);

}  // namespace nimstep::cli
