#pragma once

#include <functional>

#include "core/lessons/catalog.hpp"

namespace nimstep::checking {

/// The positions that a program is meant to take.
struct Limits {
    std::size_t most_piles = 10;
    Count least_size = 0;
    Count largest_size = ~Count{0};
};

/// Fewer and smaller numbers come first.
bool is_simpler(const Position& a, const Position& b);

/// The positions of one game, within some limits.
class Positions {
public:
    /// `like` has the rules. The largest size is lowered to what they can answer, unless
    /// `is_size_given`; then it throws BadInput if they cannot.
    Positions(const lessons::Lesson& lesson, games::SharedGame like, Limits limits,
              bool is_size_given);

    const lessons::Lesson& lesson() const { return *lesson_; }
    const Limits& limits() const { return limits_; }

    /// The game nearest to these numbers; null if that is outside the limits, or there is none.
    games::SharedGame game_from(Position numbers) const;

    /// The simplest of all, in that order.
    std::vector<games::SharedGame> simplest(std::size_t count) const;

    /// `scale` runs from 0, for small numbers, to 1 for the largest. Many are lost, or one stone
    /// from it, since chance alone would hardly ever give those. It may be null.
    games::SharedGame drawn(games::Random& random, double scale) const;

private:
    Position drawn_numbers(games::Random& random, double scale) const;

    const lessons::Lesson* lesson_;
    games::SharedGame like_;
    std::vector<games::Rule> rules_;
    Limits limits_;
    std::size_t fewest_piles_ = 1;
};

}  // namespace nimstep::checking
