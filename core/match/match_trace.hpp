#pragma once

#include <cstddef>
#include <optional>

#include "core/match/match.hpp"
#include "core/match/match_view.hpp"
#include "core/trace/trace.hpp"

namespace nimstep::match {

/// What the player has asked to see, beyond the position.
struct MatchAids {
    std::optional<games::Move> preview;
    int hint = 0;  ///< From 0, for none, to `last_hint`.
    bool columns = true;
    bool unaided = false;  ///< Neither they nor a hint have been shown in this match.
};

inline constexpr int last_hint = 3;

/// A step for the start, and one for each move.
trace::Trace match_trace(const Match& match);

/// What has happened in that many moves, and whose turn it is.
trace::Prose match_narration(const Match& match, std::size_t moves);

/// The step after that many moves.
trace::Step match_step(const Match& match, std::size_t moves, const MatchAids& aids);

/// Stage 1 gives the idea, 2 the place, and 3 the move.
trace::Prose hint_words(const Match& match, std::size_t moves, int stage);

/// A winning move on that turn, if there is one. Where the turn has been played, it is in the same
/// place if it can be, since that is the nearest.
std::optional<games::Move> move_to_show(const Match& match, std::size_t turn);

/// Whether the last of these moves threw away the win, and is past being made use of.
bool looks_back_on_a_slip(const Match& match, std::size_t moves);

/// What is worth saying about such a move. The grounds are in the lessons' terms.
trace::Prose review_words(const Match& match, std::size_t moves, bool with_grounds);

/// The numbers of a move, as typed between spaces or commas, or as a match says it: "2 from pile
/// 0". Throws BadInput.
std::vector<Count> typed_numbers(std::string_view text);

/// The first turn on which a person threw away the win.
std::optional<std::size_t> first_slip(const Match& match);

}  // namespace nimstep::match
