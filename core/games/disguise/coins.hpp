#pragma once

#include "core/games/disguise/disguise.hpp"

namespace nimstep::games {

/// A row of coins, as the places of its heads, from 1. A move turns a head, and perhaps one coin to
/// its left: its change is the head, and the place of that coin, or 0. Each head is a Nim pile the
/// size of its place.
class TurningCoins final : public Disguise {
public:
    /// They may be in any order. Throws BadInput if a place is there twice.
    explicit TurningCoins(const Piles& heads, Count least_length = 0);

    /// How many coins there are. It stays the same through a game.
    Count length() const { return length_; }
    /// Its index among the heads, if it is one.
    std::optional<std::size_t> head_at(Count place) const;

    std::optional<Move> move_making(std::size_t nim_pile, Count size) const override;
    Change in_nim(const Move& move) const override { return move.only(); }

    bool is_over() const override { return piles().size() == 0; }
    bool allows(const Move& move) const override;
    SharedGame after(const Move& move) const override;
    std::vector<Move> gentle_moves(std::size_t place) const override;
    SharedGame with_piles(Piles other) const override;
    SharedGame edited(const Edit& edit) const override;

private:
    Count length_;
};

}  // namespace nimstep::games
