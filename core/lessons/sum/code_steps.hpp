#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/lessons/sum/solved.hpp"

// The steps that follow the listing, beside the games.
namespace nimstep::lessons::sum {

/// A loop is followed for this many piles, and the rest of it is told in one step.
inline constexpr std::size_t most_rounds = 6;

trace::Step show_line(const Solved& solved, trace::Prose narration, trace::GamesPanel lanes,
                      const std::vector<trace::Variable>& set,
                      std::optional<std::size_t> pointer = {});

trace::Step after_the_fold(const Solved& solved, trace::Prose narration);

/// Python's `g`, left over from the round before `next`.
trace::Variable old_g(const Solved& solved, std::size_t next);

/// Over a panel of working, there is room for three lanes.
trace::GamesPanel few_lanes(const Solved& solved, std::size_t around);

trace::Step over(std::optional<trace::Panel> working, trace::Step step);

}  // namespace nimstep::lessons::sum
