#pragma once

#include <cstddef>
#include <optional>

#include "core/match/match.hpp"
#include "core/match/match_view.hpp"
#include "core/trace/trace.hpp"

namespace nimstep {

/// What the player has asked to see, beyond the position.
struct MatchAids {
    std::optional<Move> preview;
    int hint = 0;  ///< From 0, for none, to `last_hint`.
    bool columns = true;
};

inline constexpr int last_hint = 3;

/// A step for the start, and one for each move.
Trace match_trace(const Match& match);

/// The step after that many moves.
Step match_step(const Match& match, std::size_t moves, const MatchAids& aids);

/// Stage 1 gives the idea, 2 the place, and 3 the move.
Prose hint_words(const Match& match, std::size_t moves, int stage);

/// What is worth saying about the last of these moves, when looking back on it.
Prose review_words(const Match& match, std::size_t moves);

arena::Words words_of(const Game& game);

/// Reads what was typed as a legal move. Throws BadInput, saying why, if it is none.
Move read_move(std::string_view text, const Game& game);

std::optional<Move> clicked_move(const Game& game, const subject::Part& part);

/// The first turn on which a person threw away the win.
std::optional<std::size_t> first_slip(const Match& match);

}  // namespace nimstep
