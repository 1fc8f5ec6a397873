#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/games/sum_game.hpp"
#include "core/trace/beat.hpp"
#include "core/trace/panels.hpp"

// The pictures and words for a sum of games, which its lesson and its matches share.
namespace nimstep::lessons {

inline constexpr std::size_t lane_slots = 8;

/// Where the stones of each pile that was split off came from, in the order of those piles.
using Offshoots = std::vector<trace::Origin>;

/// Call it with each move, and the piles before that move.
void note_split(Offshoots& offshoots, const Piles& piles, const games::Change& move);

/// Every pile if they fit, and otherwise the page that holds `around`.
std::vector<std::size_t> lanes_around(std::size_t piles, std::size_t around,
                                      std::size_t slots = lane_slots);

/// Those piles, each with its value, and the nim-sum of all the values under them.
trace::GamesPanel lanes_of(const games::SumGame& game, Count nim_sum,
                           std::span<const std::size_t> shown, const Offshoots& offshoots = {});

/// The lane of a pile that is shown.
trace::Lane& lane_at(trace::GamesPanel& panel, std::size_t pile);

/// Marks the stones that the move takes or parts, and what it does to the value.
void mark_move(trace::GamesPanel& panel, const games::SumGame& game, const games::Change& move);

void show_nim_sum(trace::GamesPanel& panel, Count nim_sum, std::string label = "nim-sum = ");

void hide_values(trace::GamesPanel& panel);

/// The values in binary. Its rows are not piles of stones, so a click does not edit them.
trace::BitsPanel value_columns(const Piles& values, std::optional<std::size_t> lit = {},
                               Count changed = 0);

/// A move in a sum of games. The board shows it marked, over columns that it has not changed yet.
/// The stones leave or part, to give `after`, and then the value's bits turn over.
void play_in_lane(trace::Storyboard& board, const trace::GamesPanel& after,
                  const games::Change& move);

/// The value of what the move leaves.
Count value_after(const games::SumGame& game, const games::Change& move);

/// How many of the pile's stones go; none for a script's move whose parts are more than the pile.
std::optional<Count> stones_taken(Count pile, const games::Change& move);

/// "1 ^ 3", for the values of those parts, or just "XOR" for many.
std::string xor_of_parts(const games::GrundyTable& table, const Position& parts);

/// "4", or "5 + 2" after a split.
std::string leaves_phrase(const games::Change& move);

}  // namespace nimstep::lessons
