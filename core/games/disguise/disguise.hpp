#pragma once

#include "core/games/game.hpp"

namespace nimstep::games {

/// A game that is Nim on some numbers that can be read off its board. A move changes just one of
/// them, any can be lowered, and whatever raises one can be undone.
class Disguise : public Game {
public:
    const Piles& nim_piles() const { return nim_piles_; }

    /// The move that gives one of those piles another size. There is one for every smaller size.
    virtual std::optional<Move> move_making(std::size_t nim_pile, Count size) const = 0;
    /// What a legal move does to them.
    virtual Change in_nim(const Move& move) const = 0;

    Solution solve() const override;
    std::optional<std::vector<Move>> winning_moves() const override;
    Ease ease() const override;

protected:
    Disguise(Piles piles, Piles (*nim_piles_of)(const Piles&))
        : Game(std::move(piles)), nim_piles_(nim_piles_of(this->piles())) {}

private:
    Piles nim_piles_;
};

/// Numbered places from 1, in rising order. Throws BadInput for a 0, or one that is there twice.
Piles in_rising_order(const Piles& places, std::string_view place_name);

/// With that place if it was not among them, and otherwise without it.
Piles toggled(const Piles& places, Count place);

/// The index of the first that is not less than `place`.
std::size_t first_from(const Piles& places, Count place);

/// None if that place is not among them.
std::optional<std::size_t> index_among(const Piles& places, Count place);

}  // namespace nimstep::games
