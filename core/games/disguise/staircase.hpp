#pragma once

#include "core/games/disguise/disguise.hpp"

namespace nimstep::games {

/// Stones on stairs, the floor first. A move takes any number from one stair to the stair below.
/// The Nim piles are the odd stairs.
class Staircase final : public Disguise {
public:
    /// Throws BadInput if the stones would not all fit on the floor.
    explicit Staircase(Piles stairs);

    static constexpr std::size_t stair_of(std::size_t nim_pile) { return 2 * nim_pile + 1; }

    /// Its first change is to the stair that they leave. The stair must have that many.
    Move moving_down(std::size_t stair, Count stones) const;
    Count stones_moved(const Move& move) const;

    std::optional<Move> move_making(std::size_t nim_pile, Count size) const override;
    Change in_nim(const Move& move) const override;

    bool is_over() const override;
    bool allows(const Move& move) const override;
    SharedGame after(const Move& move) const override;
    std::optional<Move> move_named(std::span<const Count> numbers) const override;
    std::vector<Move> gentle_moves(std::size_t place) const override;
    SharedGame with_piles(Piles other) const override;
};

}  // namespace nimstep::games
